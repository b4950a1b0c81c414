#!/bin/sh
# Runs `witch-one server FLAGS`, and tells Agones how it is doing. It needs curl.
metrics=127.0.0.1:${WITCH_ONE_METRICS_PORT:-9913}

ask() { curl --silent --fail --max-time 2 --noproxy '*' "$@"; }
tell() {
    ask --output /dev/null --header 'Content-Type: application/json' --data '{}' \
        "http://127.0.0.1:${AGONES_SDK_HTTP_PORT:-9358}/$1"
}

witch-one server --metrics "$metrics" --no-lan "$@" &
server=$!
trap 'kill $server' TERM INT
trap 'kill -USR1 $server' USR1

told=
while kill -0 $server 2>/dev/null; do
    if figures=$(ask "http://$metrics/metrics") && ask --output /dev/null "http://$metrics/health"; then
        tell health
        # Agones may remove a server that is ready, but not one that is allocated.
        state=allocate
        if [ "$(echo "$figures" | grep -cxF -e 'witch_one_humans 0' -e 'witch_one_phase{phase="lobby"} 1')" = 2 ]; then
            state=ready
        fi
        [ "$told" = $state ] || { tell $state && told=$state; }
    fi
    sleep 1
done
wait $server || exit
tell shutdown || true
