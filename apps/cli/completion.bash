# Bash completion for noughts.
# shellcheck shell=bash

_noughts() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local computers="random defensive easy medium hard skilled expert master level:"
  local command="" action="" earlier choices

  for earlier in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $command/$earlier in
      /play | /desktop | /serve | /judge | /move | /analyse | /solve | /review | /puzzle | /lesson | /engine | \
        /perft | /scores | /games | /data | /account | /club)
        command=$earlier
        ;;
      */import | */export | */read | */replay | */review | */show | */rename | */delete | \
        */register | */sign-in | */sign-out | */recover | */password | */recovery-code | \
        */lobby | */decline | */games | */player | */leaders | */archive)
        action=${action:-$earlier}
        ;;
    esac
  done

  case $previous in
    --game) choices="classic gomoku gomoku-exact ultimate ultimate-count nine-in-one misere renju" ;;
    --x | --o) choices="human $computers" ;;
    --player) choices=$computers ;;
    --protocol) choices="gomocup codingame" ;;
    --win-in) choices="2 3 4 5 6" ;;
    --first) choices="x o random" ;;
    --opening) choices="free swap2 balanced" ;;
    --output) choices="console log printer file:" ;;
    --format) choices="text sgf psq lib study svg png gif" ;;
    --result) choices="x o draw open" ;;
    --since | --until | --position | --lines) choices="" ;;
    --lang) choices="en pl" ;;
    --encoding) choices="utf-8 utf-16 windows-1250 windows-1252" ;;
    --clock) choices="1+0 3+2 5+3 10+5" ;;
    --host) choices="127.0.0.1 0.0.0.0" ;;
    --server | --join | --watch | --name | --db | --public-url | --port | --rate-limit) choices="" ;;
    --max-games | --idle-timeout | --expire-after | --claim-after) choices="" ;;
    --days | --challenge | --after | --from) choices="" ;;
    --games | --seed | --depth | --limit | --number | --time-ms | --nodes | --threads) choices="" ;;
    *)
      case $command/$action in
        /*)
          choices="play desktop serve judge move analyse solve review puzzle lesson"
          choices+=" engine perft scores games data account club --version"
          ;;
        play/*)
          choices="--game --x --o --first --games --seed --output --resume"
          choices+=" --opening --from --time-ms"
          choices+=" --invite --server --anyone --join --watch --clock --name"
          choices+=" --days --rated --public --challenge"
          ;;
        serve/*)
          choices="--host --port --db --public-url --rate-limit --trust-proxy --max-games"
          choices+=" --idle-timeout --expire-after --claim-after"
          choices+=" close-registration open-registration add-account reset-password"
          choices+=" rename-account remove-account backup"
          ;;
        desktop/*) choices="--seed" ;;
        judge/*) choices="--game --json --legal" ;;
        move/*) choices="--game --json --player --seed --time-ms --nodes --threads" ;;
        analyse/*) choices="--game --json --lines --time-ms --nodes --threads" ;;
        solve/*) choices="--game --json --time-ms --nodes --threads" ;;
        review/*) choices="--game --json --time-ms" ;;
        puzzle/*) choices="--game --name --win-in --number --today --list --json" ;;
        lesson/*) choices="--game --name" ;;
        engine/*) choices="--protocol --player --seed --time-ms --nodes --threads" ;;
        perft/*) choices="--game --depth" ;;
        scores/) choices="import export show rename delete --json --limit" ;;
        games/)
          choices="import export read replay review delete --json --limit --studies"
          choices+=" --player --game --result --since --until --position --next"
          ;;
        data/) choices="import export" ;;
        data/export | account/export) choices="--force" ;;
        scores/import) choices="--encoding" ;;
        games/import) choices="--encoding --game" ;;
        account/) choices="register sign-in sign-out recover password recovery-code export delete" ;;
        account/sign-out) choices="others" ;;
        club/) choices="lobby decline games player leaders archive export replay review" ;;
        club/leaders) choices="--game" ;;
        club/archive) choices="--after" ;;
        games/export | club/export) choices="--format" ;;
        scores/show) choices="--json" ;;
        games/read) choices="--json --encoding --game" ;;
      esac
      if [[ $command == @(account|club) ]]; then choices+=" --server --json"; fi
      choices+=" --lang --help"
      # With no reply, Bash offers file names.
      if [[ $command/$action == @(*/import|*/read|data/export|account/export) && $word != -* ]]; then choices=""; fi
      ;;
  esac
  case $command/$previous in
    puzzle/--game) choices="gomoku ultimate renju" ;;
    serve/backup) choices="" ;;
    lesson/--game) choices="classic gomoku ultimate renju" ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _noughts noughts
