# Sourced by .ci/run. Unless luacheck is on PATH, this unpacks Debian's lua-check, with whatever the
# machine lacks for it, into the cache. It needs no root and changes nothing outside the checkout.

unpack_luacheck() {
  local apt=(apt-get -qq -o Debug::NoLocking=1 -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/apt")
  rm -rf "$1"
  mkdir -p "$1/lists/partial" "$1/apt/archives/partial"
  "${apt[@]}" update
  "${apt[@]}" install --download-only --no-install-recommends lua-check
  for package in "$1"/apt/archives/*.deb; do dpkg -x "$package" "$1/root"; done
  rm -rf "$1/lists" "$1/apt"

  local libraries
  libraries=$(find "$1/root" -type d -path '*/lib/*-linux-*' -prune -printf '%p:')
  mkdir "$1/bin"
  cat >"$1/bin/luacheck" <<END
#!/bin/sh
export PATH="$1/root/usr/bin:\$PATH" LD_LIBRARY_PATH="${libraries%:}"
export LUA_PATH="$1/root/usr/share/lua/5.1/?.lua;$1/root/usr/share/lua/5.1/?/init.lua;;"
export LUA_CPATH="${libraries//:/\/lua\/5.1\/?.so;};"
exec "$1/root/usr/bin/luacheck" "\$@"
END
  chmod +x "$1/bin/luacheck"
}

luacheck_home=$PWD/node_modules/.cache/lockline/luacheck
PATH=$PATH:$luacheck_home/bin
command -v luacheck >/dev/null || unpack_luacheck "$luacheck_home"
