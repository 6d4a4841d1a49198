#!/bin/bash
# Stands in for systemd on a test's server. It runs a unit's command, as its user and in its folder.
field() { sed -n "s/^$1=//p" "$unit"; }
is_running() { kill -0 "$(cat "/run/$1.pid" 2>/dev/null)" 2>/dev/null; }
stop() {
  is_running "$1" && kill "$(cat "/run/$1.pid")"
  while is_running "$1"; do sleep 0.1; done
}
start() {
  unit=/etc/systemd/system/$1.service
  [ -e "$unit" ] || unit=/lib/systemd/system/$1.service
  user=$(field User)
  cd "$(field WorkingDirectory)/" || exit 1
  setsid setpriv --reuid "$user" --regid "$user" --clear-groups \
    env -i PATH=/usr/local/bin:/usr/bin HOME="/var/lib/$user" $(field Environment) \
    $(field ExecStart) </dev/null >>"/run/$1.log" 2>&1 &
  echo $! >"/run/$1.pid"
}

echo "$*" >>/run/systemctl.log
verb=$1
shift
case $verb in
  show) is_running reduta && echo NRestarts=0 || echo "NRestarts=$RANDOM" ;;
  start | stop) for name; do "$verb" "$name"; done ;;
  restart) for name; do stop "$name"; start "$name"; done ;;
esac
