document
  .getElementById('script-state')
  ?.replaceChildren('Skrypt analityczny ruszył. Ten przykładowy niczego nie mierzy.');
