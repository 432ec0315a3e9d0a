# A GTP engine for the arena's tests. It answers the nth `genmove` of each game with its nth
# argument, except that `crash` and `hang` do as they say. It refuses the command `refuse`.
moves="$*"
while read -r command _; do
  answer=
  case $command in
    clear_board) set -- $moves ;;
    refuse) printf '? no\n\n'; continue ;;
    genmove) answer=$1; shift ;;
  esac
  case $answer in
    crash) exit 1 ;;
    hang) continue ;;
  esac
  printf '= %s\r\n\r\n' "$answer"
done
