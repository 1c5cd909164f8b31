#!/usr/bin/env bash
# mpi.sh BUILD_DIR: tests hopstone-perft-mpi with Open MPI. The ranks are local, and use only shared memory and loopback.
set -euo pipefail
PATH=$(cd "$1" && pwd):$PATH
samples=$(cd "$(dirname "$0")/../compat" && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 TMPDIR=$folder
launch=(mpirun --host localhost --oversubscribe --bind-to none --mca oob_tcp_if_include lo --mca pml ob1 --mca btl 'self,vader'
    --mca btl_vader_backing_directory "$folder")

# expect STATUS TEXT RANKS ARGUMENT...
expect() {
    local status=0 output
    output=$("${launch[@]}" -n "$3" hopstone-perft-mpi "${@:4}" 2>&1 </dev/null) || status=$?
    [[ $status == "$1" && $output == *$2* ]] && return
    printf '%s\n' "Expected status $1 and \"$2\" of ${*:3}, but got $status:" "$output" >&2
    exit 1
}

expect 0 '"nodes": 1049442,' 1 international 7 --json
expect 0 '87946884 nodes' 3 star 6 --symmetry --hash 8 --threads 2
expect 0 $'\n1 nodes' 2 star 0
expect 0 $'\n0 nodes' 2 english 4 --position W:W:B1
expect 2 '--hash is a whole number' 2 star 3 --hash x

# All that decides the moves must reach the other ranks, and 128 bits must come back.
for job in 'frisian 8 --position W:WK46,41,42,47,36:BK5,9,10,4,15' 'star 4 --players 3 --rule no-foreign-camps --play 115-106' \
    'english 70 --position W:WK1:BK32 --hash 4'; do
    read -ra words <<<"$job"
    expect 0 "$(hopstone perft "${words[@]}" | cut -d ' ' -f 1) nodes" 2 "${words[@]}"
done

# A checkpoint that version 1.0 left unfinished.
cp "$samples/1.0/samples/checkpoint.txt" stored.txt
expect 0 '"nodes": 36768,*"resumed": 20,' 2 english 6 --split 2 --checkpoint stored.txt --json

# Two that 1.1 left, with swaps and with wins by one peg. The first total is that of 1.1, and the second that of its star-strict.
for job in 'swap 21652 12577 chinese-checkers 3 S:N9,10,60-67:S1-8,17,18' 'one-peg 542052 556264 star 4 S:N1-9,30:S19,112-120'; do
    read -r sample old new game depth position <<<"$job"
    words=("$depth" --position "$position" --split 1 --checkpoint stored.txt --json)
    cp "$samples/1.1/samples/$sample-checkpoint.txt" stored.txt
    expect 1 'another game or other rules' 2 star-long "${words[@]}"
    expect 1 'another game or other rules' 2 "$game" --rule stay-in-goal "${words[@]}"
    expect 0 "keeps its rules*\"nodes\": $old,*\"resumed\": 10," 3 "$game" "${words[@]}"
    expect 0 "\"nodes\": $old,*\"resumed\": 2[23]," 1 "$game" "${words[@]}"
    rm stored.txt
    expect 0 "\"nodes\": $new," 2 "$game" "${words[@]}"
    expect 0 "\"nodes\": $new,*\"resumed\": [1-9]" 1 "$game" "${words[@]}"
done

# One that 1.2 left.
cp "$samples/1.2/samples/checkpoint.txt" stored.txt
expect 0 '"nodes": 115600,*"resumed": 5,' 2 chinese-checkers 4 --split 1 --checkpoint stored.txt --json

# A kill can leave any beginning of the file.
job=(english 10 --routes --split 4 --checkpoint log.txt --json)
expect 0 '"nodes": 18391564,' 3 "${job[@]}"
mv log.txt whole.txt
for bytes in 0 30 "$(head -n 10 whole.txt | wc -c)" "$(($(head -n 200 whole.txt | wc -c) + 5))" "$(($(wc -c <whole.txt) - 2))"; do
    head -c "$bytes" whole.txt >log.txt
    lines=$(wc -l <log.txt)
    expect 0 "\"nodes\": 18391564,*\"resumed\": $((lines > 10 ? lines - 10 : 0))," 3 "${job[@]}"
done
truncate -s -1 log.txt  # As an editor may leave it, with no last line break.
expect 0 '"units": 805, "resumed": 805,' 2 "${job[@]}"

sed -i '20s/ / 1/' log.txt
expect 0 'from line 20*"nodes": 18391564,*"resumed": 804,' 2 "${job[@]}"

cp log.txt before.txt
expect 1 'another depth' 2 english 9 --routes --split 4 --checkpoint log.txt
expect 1 'another routes' 2 english 10 --split 4 --checkpoint log.txt
cmp log.txt before.txt
echo 'my notes' >notes.txt
expect 1 'not a checkpoint' 2 english 4 --checkpoint notes.txt
[[ $(<notes.txt) == 'my notes' ]]
(flock 9 && expect 1 'another run' 2 "${job[@]}") 9<log.txt

# A real kill, as soon as some units are logged. If the run is over by then, the total must hold just the same.
job=(english 12 --routes --checkpoint killed.txt)
: >killed.txt
"${launch[@]}" -n 3 hopstone-perft-mpi "${job[@]}" >/dev/null 2>&1 </dev/null &
while (($(wc -l <killed.txt) < 50)) && kill -0 $! 2>/dev/null; do sleep 0.02; done
mapfile -t ranks < <(pgrep -P $!)
kill -KILL "${ranks[@]}" 2>/dev/null || true
wait $! || true
echo "Killed with $(wc -l <killed.txt) lines logged"
expect 0 '388623673 nodes' 4 "${job[@]}" --hash 16
