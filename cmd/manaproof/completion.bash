# Completion of manaproof for bash 4 or later. Nothing on the command line is evaluated.

_manaproof() {
	local line=${COMP_LINE:0:COMP_POINT} args=() word='' quote='' c i
	# The shell replaces only what follows an open quote, or else the last = or : of the word.
	local opened=0 kept=0
	for ((i = 0; i < ${#line}; i++)); do
		c=${line:i:1}
		if [[ $c == \\ && $quote != \' ]]; then
			((++i))
			word+=${line:i:1}
		elif [[ $c == "$quote" ]]; then
			quote=''
		elif [[ $quote ]]; then
			word+=$c
		elif [[ $c == [\"\'] ]]; then
			quote=$c opened=${#word}
		elif [[ $c == [[:space:]] ]]; then
			[[ $word ]] && args+=("${word/#\~\//$HOME/}")
			word='' kept=0
		else
			word+=$c
			[[ $c == [=:] && $COMP_WORDBREAKS == *"$c"* ]] && kept=${#word}
		fi
	done
	[[ $quote ]] && kept=$opened

	local offers offer flag=''
	mapfile -t offers < <("${args[0]}" __completeNoDesc "${args[@]:1}" "$word" 2>/dev/null)
	((${#offers[@]})) || return
	local last=$((${#offers[@]} - 1))
	local directive=${offers[last]#:}
	[[ $word == -*=* ]] && flag=${word%%=*}=

	# The directive's bits: 1 an error, 4 no files, 8 files of a kind, 16 folders.
	COMPREPLY=()
	if ((directive & 16)); then
		compopt -o dirnames
	elif ((directive & 8 || last == 0 && !(directive & 5))); then
		compopt -o default
	else
		for offer in "${offers[@]:0:last}"; do
			offer=$flag$offer
			[[ $offer == "$word"* ]] || continue
			COMPREPLY+=("${offer:kept}")
			# The shell quotes a file's name to suit what is typed, and a card's needs the same.
			[[ ${offer:kept} == *[![:alnum:]=-]* ]] && compopt -o filenames
		done
	fi
	return 0
}

complete -F _manaproof manaproof
