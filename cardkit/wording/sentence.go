package wording

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// A reader turns the sentences of one paragraph into cues. Every word is part of a phrase, a filler, or a cue itself.
type reader struct {
	Paragraph

	words, lower []string // of the sentence
	scaled       bool     // it says "for each", so that its 1 needs no number
	paying       bool     // the word at hand is part of a cost
	told         bool     // the sentence has given a cue that a block must answer
}

// unread is the cue of a sentence made only of words that say nothing by themselves.
const unread = "unread sentence"

// note takes a cue as phraseTable writes it.
func (r *reader) note(cue string) {
	cue, single := strings.CutPrefix(cue, "?")
	step, allowed := strings.CutPrefix(cue, allows)
	switch paid, isCost := costCues[step]; {
	case r.paying && isCost && !allowed:
		cue = paid
	case !r.paying && isAction[step]:
		r.Order = append(r.Order, step)
	}
	if r.told = r.told || !allowed; single || allowed {
		r.Cues[cue] = max(r.Cues[cue], 1)
	} else {
		r.Cues.add(cue)
	}
}

func (r *reader) once(cue string) { r.note("?" + cue) }

// costCues gives what a verb is when it stands in a cost.
var costCues = map[string]string{
	"sacrifice": "cost sacrifice", "discard": "cost discard", "exile": "cost exile", "to hand": "cost return", "tap": "cost tap",
	"remove counters": "cost remove-counters", "pay life": "cost life", "{E}": "cost energy",
}

// at is the sentence's word in lower case, or "" past either end.
func (r *reader) at(i int) string {
	if i < 0 || i >= len(r.lower) {
		return ""
	}
	return r.lower[i]
}

func (r *reader) sentence(words []string) {
	r.words, r.lower, r.scaled, r.told = words, r.lower[:0], hasRun(words, "for", "each"), false
	for _, word := range words {
		r.lower = append(r.lower, strings.ToLower(word))
	}
	for i := 0; i < len(words); {
		if i == 0 || r.at(i-1) == `"` || r.at(i-1) == ":" {
			r.clause(i)
		}
		used := r.phrase(i)
		if used == 0 {
			used = r.word(i)
		}
		i += used
	}
	if !r.told && slices.ContainsFunc(words, func(word string) bool { return word != `"` && word != "." }) {
		r.note(unread)
	}
}

// clause reads the shape of what starts at i: the sentence, a quoted ability, or what follows a cost.
func (r *reader) clause(i int) {
	rest := r.lower[i:]
	if quote := slices.Index(rest, `"`); quote >= 0 {
		rest = rest[:quote]
	}
	r.paying = slices.Contains(rest, ":") || r.at(i) == "as" && hasRun(rest, "additional", "cost")
	if _, err := strconv.Atoi(strings.Replace(r.at(i), "x", "1", 1)); err == nil && r.at(i+1) == ":" {
		r.note("cost loyalty")
	}
	if comma := slices.Index(rest, ","); triggerWords[r.at(i)] && comma > 0 {
		// The commas of a list, as in "artifact, creature, or land", don't end the trigger condition.
		for comma+2 < len(rest) && rest[comma+1] != "if" && (rest[comma+2] == "," || rest[comma+1] == "or") {
			next := slices.Index(rest[comma+1:], ",")
			if next < 0 {
				break
			}
			comma += 1 + next
		}
		if r.at(i+comma+1) == "if" { // CR 603.4
			r.note("intervening if")
		}
	}
}

// refersBack reports whether the noun at i stands for something that the text has named already.
func (r *reader) refersBack(i int) bool {
	if r.at(i-1) == "or" {
		i -= 2
	}
	switch r.at(i - 1) {
	case "this", "that", "those", "the", "enchanted", "equipped", "sacrificed":
		return true
	}
	return false
}

// isObject reports whether the word at i is a noun for an object.
func (r *reader) isObject(i int) bool {
	if i >= len(r.words) {
		return false
	}
	_, isTrait := traitOf(r.words[i])
	return isTrait || slices.Contains([]string{"permanent", "spell", "token", "emblem"}, strings.TrimSuffix(r.at(i), "'s"))
}

// phrase takes the first row of the table that matches at i, and returns how many words it uses.
func (r *reader) phrase(i int) int {
	if r.at(i-1) == "that" && r.isObject(i) {
		r.once("that object")
	}
	switch word := r.at(i); {
	case strings.HasPrefix(word, "player") && r.refersBack(i):
		r.once("that player")
		return 1
	case word == "spell" && r.refersBack(i):
		r.note(allows + "that spell")
		return 1
	case strings.HasPrefix(word, "deal") && word != "dealt" && (r.at(i-1) == self || r.at(i-2) == "this") && !triggerWords[r.at(i-2)] && !triggerWords[r.at(i-3)]:
		r.once("this deals")
	}
	for _, p := range phrases()[r.at(i)] {
		if used, ok := match(p.words, r.lower[i:]); ok {
			for _, cue := range p.cues {
				r.note(cue)
			}
			return used
		}
	}
	return 0
}

// word takes the open-ended vocabulary at i, and returns how many words it uses.
func (r *reader) word(i int) int {
	word, next := r.at(i), r.at(i+1)
	trait, isTrait := traitOf(r.words[i])
	switch {
	case word == self, word == "this" && r.isObject(i+1):
		r.note("this")
	case word[0] == '{':
		return r.symbols(i)
	case word == "named":
		return r.name(i)
	case (next == "counter" || next == "counters") && r.at(i+2) != "target" && isCounterKind(word):
		r.once(word + " counter")
	case isKeyword(word + " " + next):
		r.note(word + " " + next)
		return 2
	case isKeyword(word):
		r.note(word)
	case strings.HasSuffix(word, "walk") && word != "planeswalk":
		r.landwalk(word)
	case strings.HasPrefix(word, "non"):
		if trait, ok := traitOf(strings.TrimPrefix(r.words[i][len("non"):], "-")); ok || word == "nontoken" {
			r.note(negation(trait))
		} else {
			r.once(word)
		}
	case r.numbers(word):
	case isTrait && r.refersBack(i):
		if r.at(i-1) == "the" { // as in "the artifact with the greatest mana value"
			r.note(allows + trait)
		}
	case isTrait:
		if r.once(trait); unicode.IsUpper(rune(trait[0])) && strings.HasPrefix(next, "token") && r.Cues["create"] > 0 {
			r.once(word + " token") // it has abilities that the card doesn't print (CR 111.10)
		}
	case !fillers[word]:
		r.once(word)
	}
	return 1
}

var keywordNames = sync.OnceValue(def.KeywordNames)

func isKeyword(words string) bool { return slices.Contains(keywordNames(), words) }

func (r *reader) landwalk(word string) {
	r.note("landwalk")
	if land, ok := syntax.RealSubtype(strings.TrimSuffix(word, "walk")); ok {
		r.once(land)
	}
}

var numberWords = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
	"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"}

// numbers takes a number, or two with a slash, and reports whether the word is such.
func (r *reader) numbers(word string) bool {
	var cues []string
	for part := range strings.SplitSeq(word, "/") {
		n, err := strconv.Atoi(part)
		switch spelled, letter := slices.Index(numberWords, part), strings.TrimLeft(part, "+-"); {
		case letter == "x":
			cues = append(cues, "?X")
		case letter == "y", err == nil && n == 0:
		case spelled > 1:
			cues = append(cues, "?"+strconv.Itoa(spelled))
		case err != nil:
			return false
		case !r.scaled || n*n != 1:
			cues = append(cues, strconv.Itoa(n))
		}
	}
	for _, cue := range cues {
		r.note(cue)
	}
	return true
}

func isCounterKind(word string) bool {
	_, _, boost := def.CounterOf(word).Boost()
	return boost || unicode.IsLetter([]rune(word)[0]) && !fillers[word] && word != "x" && word != "many" && !slices.Contains(numberWords, word)
}

// symbols takes one mana symbol, or a run of energy symbols.
func (r *reader) symbols(i int) int {
	run := 0
	for r.at(i+run) == "{e}" {
		run++
	}
	symbol := strings.ToUpper(r.at(i))
	switch cost, err := def.ParseManaCost(symbol); {
	case run > 0:
		if r.once("{E}"); run > 1 {
			r.note(strconv.Itoa(run))
		}
		return run
	case symbol == "{X}":
		r.once(symbol)
	case symbol == "{0}", symbol == "{1}" && r.scaled:
		r.note(allows + symbol)
	case err == nil:
		r.note(cost.String())
	default:
		r.note(symbol)
	}
	return 1
}

// name passes over the capitalized words after "named".
func (r *reader) name(i int) int {
	r.once("named")
	capital := func(k int) bool { return k < len(r.words) && r.words[k] != r.lower[k] }
	end := i + 1
	for capital(end) || capital(end+1) && slices.Contains([]string{",", "of", "the"}, r.at(end)) {
		end++
	}
	return end - i
}
