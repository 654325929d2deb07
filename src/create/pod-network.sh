# shellcheck shell=bash
# Runs in a node: pod-network.sh set-up|has-routes SUBNET ADDRESS [SUBNET ADDRESS]...
# Each pair is a pod subnet and the address of the node that has it. Like kindnetd, a node knows its own by the address.
config=/etc/cni/net.d/10-kindnet.conflist
action=$1
shift

own_subnets=()
declare -A gateways
while (($#)); do
  if [[ $(ip address show to "$2") ]]; then own_subnets+=("$1"); else gateways[$1]=$2; fi
  shift 2
done

family_of() { if [[ $1 == *:* ]]; then echo -6; else echo -4; fi; }

has_routes() {
  for subnet in "${!gateways[@]}"; do
    [[ $(ip "$(family_of "$subnet")" route show "$subnet") ]] || return 1
  done
}

add_routes() {
  for subnet in "${!gateways[@]}"; do
    ip "$(family_of "$subnet")" route replace "$subnet" via "${gateways[$subnet]}"
  done
}

kindnetd_masquerades() {
  for subnet in "${own_subnets[@]}"; do
    if [[ $subnet == *:* ]]; then save=ip6tables-save; else save=iptables-save; fi
    $save -t nat | grep -q -- '-j KIND-MASQ-AGENT' || return 1
  done
}

# This metric is 0 until kube-proxy has written its rules, in whichever mode.
kube_proxy_has_rules() {
  curl --silent --max-time 2 --noproxy '*' http://localhost:10249/metrics |
    grep -q '^kubeproxy_sync_proxy_rules_last_timestamp_seconds.* [1-9]'
}

# The same settings as in the file with which kindnetd will replace this one.
write_config() {
  local subnets="${own_subnets[*]}" routes='' ranges=''
  [[ $subnets != *.* ]] || routes+=',{ "dst": "0.0.0.0/0" }'
  [[ $subnets != *:* ]] || routes+=',{ "dst": "::/0" }'
  for subnet in "${own_subnets[@]}"; do ranges+=",[{ \"subnet\": \"$subnet\" }]"; done
  cat >"$config.part" <<JSON && mv "$config.part" "$config"
{
  "cniVersion": "0.3.1",
  "name": "kindnet",
  "plugins": [
    {
      "type": "ptp",
      "ipMasq": false,
      "mtu": $(</sys/class/net/eth0/mtu),
      "ipam": { "type": "host-local", "dataDir": "/run/cni-ipam-state", "routes": [${routes#,}], "ranges": [${ranges#,}] }
    },
    { "type": "portmap", "capabilities": { "portMappings": true } }
  ]
}
JSON
}

# Up to kind v0.23, kindnetd writes the config at once, so CoreDNS may call the API before kube-proxy has its rules.
# The kernel would keep that call untranslated for all of its 30 s. Once forgotten, its next packet meets the rules.
free_stuck_calls() {
  until kube_proxy_has_rules; do
    ((SECONDS < 50)) || return
    sleep 0.5
  done
  conntrack -D -p tcp --state SYN_SENT --dport 443
}

# The config makes the node Ready and starts its pods, so it waits for kindnetd and kube-proxy. A pod that calls a
# Service before kube-proxy has its rules hangs for 30 s. If either never shows its work, kindnetd writes the config.
set_up() {
  add_routes
  while [[ ${own_subnets[0]} && ! -e $config ]] && ((SECONDS < 50)); do
    kindnetd_masquerades && kube_proxy_has_rules && write_config && return
    sleep 0.1
  done
  free_stuck_calls
}

case $action in
  set-up) set_up ;;
  has-routes) has_routes ;;
esac
