export function panelLink(publicUrl: string, messageId: string): string {
  return `${publicUrl}/panel/wiadomosci/${messageId}`;
}
