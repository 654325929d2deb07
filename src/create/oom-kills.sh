#!/bin/bash
# Runs in a node. Prints the kernel's counts of the node's processes that it killed for lack of memory.
# cgroup v2 counts all that is below a cgroup, and v1 each one apart. If the node sees the host's own root, which has a
# release_agent and no memory.events, nothing is printed.
v1=/sys/fs/cgroup/memory
if [[ -d $v1 && ! -e $v1/release_agent ]]; then
  find "$v1/" -name memory.oom_control -exec cat {} +
else
  cat /sys/fs/cgroup/memory.events
fi | sed -n 's/^oom_kill //p'
