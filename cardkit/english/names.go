package english

import (
	"slices"
	"strconv"
	"strings"
)

// Names of cards, and the words before a dash that have no meaning in the rules.

var (
	// ownName is the name of the card whose text this is, or its shortened form (CR 201.5c).
	ownName = scanned("own-name", func(in *paragraph, at int) (done, int) {
		for _, name := range in.face.names {
			if strings.HasPrefix(in.source[in.spans[at].start:], name) {
				if end := in.tokenEnding(at, len(name)); end > 0 {
					return done{}, end - at
				}
			}
		}
		return done{}, 0
	})

	// cardName is the name after "named".
	cardName = scanned("name", func(in *paragraph, at int) (*node, int) {
		end := in.endOfCapitals(at, nameJoiners)
		if own := in.face.names[0]; strings.HasPrefix(in.source[in.spans[at].start:], own) {
			end = max(end, in.tokenEnding(at, len(own)))
		}
		if end == at {
			return nil, 0
		}
		return word(strconv.Quote(in.written(at, end))), end - at
	})

	// label is an ability word or a flavor word, with its dash (CR 207.2c, CR 207.2d).
	label = scanned("label", func(in *paragraph, at int) (done, int) {
		length := slices.Index(in.words[at:min(at+8, len(in.words))], "—")
		if length < 1 {
			return done{}, 0
		}
		words := strings.Join(in.words[at:at+length], " ")
		// A word on its own may be a keyword that is newer than this grammar, except at the head of a mode.
		titled := in.endOfCapitals(at, titleJoiners) == at+length && (length > 1 || at > 0 && (in.words[at-1] == "•" || in.words[at-1] == "—" && strings.Trim(in.words[0], "iv") == ""))
		titled = titled || in.capitalized(at) && (slices.Contains(flavorWords, words) || in.words[at+length-1] == "!" && !slices.Contains(in.words[at:at+length], ":"))
		if !slices.Contains(abilityWords, words) && (!titled || isKeywordHead(in, at, length) || strings.Trim(words, "iv, ") == "") {
			return done{}, 0
		}
		return done{}, length + 1
	})
)

var (
	nameJoiners  = strings.Fields("of the to 's ,")
	titleJoiners = strings.Fields("a an and at for from in of on the to with 's ' ,")

	// flavorWords are those of one word, which can't be told from a keyword by their form.
	flavorWords = strings.Fields(`abraxas affirmative allies avoidance berserk berzerker betrayal body-print brimstone brontosaurus camouflage ceremorphosis
		chainsword chaos chaosbringer cheer dance darkness decimate diana displacement dualcast endurant engulf eukrasia gigaflare grav-cannon hagneia immune intangibility
		jump krishna lunge machina martyrdom mesmerize mug murasame mutsunokami negative nitro-9 phaeron polymorphine pray protect protector raise rejuvenation rosarius
		sarcophagus share shieldwall skyswarm slipstream spoilers stagger starfall starscourge steal stowage summon teleport throw timey-wimey titanic tools trance`)

	abilityWords = strings.Split("adamant,addendum,alliance,battalion,bloodrush,celebration,channel,chroma,cohort,constellation,"+
		"converge,corrupted,council 's dilemma,coven,delirium,descend 4,descend 8,disappear,domain,eerie,eminence,enrage,fateful hour,"+
		"fathomless descent,ferocious,flurry,formidable,grandeur,hellbent,heroic,imprint,infusion,inspired,join forces,kinship,"+
		"landfall,lieutenant,magecraft,metalcraft,morbid,opus,pack tactics,paradox,parley,radiance,raid,rally,renew,repartee,"+
		"revolt,secret council,spell mastery,strive,survival,sweep,tempting offer,threshold,undergrowth,valiant,vivid,void,"+
		"will of the council", ",")
)

// tokenEnding is the index after the token that ends so many bytes from the start of another, or 0.
func (in *paragraph) tokenEnding(at, length int) int {
	for end := at; end < len(in.spans); end++ {
		if in.spans[end].end == in.spans[at].start+length {
			return end + 1
		}
	}
	return 0
}

// endOfCapitals is the end of a run of capitalized words, between which these small words may stand.
func (in *paragraph) endOfCapitals(at int, joiners []string) (end int) {
	end = at
	for i := at; i < len(in.words); i++ {
		if in.capitalized(i) {
			end = i + 1
		} else if i == at || !slices.Contains(joiners, in.words[i]) {
			break
		}
	}
	return end
}

// namesOf lists what a face's text may call it, longest first.
func namesOf(f *face, name string, legendary bool) []string {
	name = typography.Replace(name)
	names := []string{name}
	if !legendary {
		return names
	}
	if short, _, ok := strings.Cut(name, ", "); ok {
		names, name = append(names, short), short
	}
	for words := strings.Fields(name); len(words) > 1; {
		words = words[:len(words)-1]
		last := words[len(words)-1]
		if _, isType := f.typeWord(last); last != strings.ToLower(last) && last != "The" && (!isType || f.isA("planeswalker")) {
			names = append(names, strings.Join(words, " "))
		}
	}
	return names
}

// isKeywordHead reports whether the words before a dash are a keyword with what it takes. Only a label has more words
// than the keyword's name, ends in a capital, and has a space before its dash.
func isKeywordHead(in *paragraph, at, length int) bool {
	name := mechanicAt(in, at)
	return name != "" && (strings.Count(name, " ")+1 >= length || in.spans[at+length-1].end == in.spans[at+length].start)
}
