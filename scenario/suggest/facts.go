package suggest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// A fact is what one check says.
type fact struct {
	topic
	value
}

// A topic is what a check is about.
type topic struct {
	kind kind
	label
	word string
}

// A value is a number, a size, a truth (as 1 or 0) or some words.
type value struct {
	n, m int32
	text string
}

type kind uint8

const (
	describedKind kind = iota // no check: the facts say all about the object
	unlikeKind                // no check: the objects of this name differ, and the facts say what some of them have
	copiedKind                // no check: there is a copy of this name beside the original
	waitingKind
	ableKind
	momentKind
	stackKind
	daytimeKind
	lostKind
	lifeKind
	playerCountersKind
	poolKind
	speedKind
	playerDesignationKind
	playerKeywordKind
	zoneSizeKind
	topKind
	heldKind
	countedKind
	sizeKind
	damageKind
	countersKind
	tappedKind
	abilitiesKind
	keywordKind
	keywordCostKind
	qualityKind
	levelKind
	hostKind
	defenderKind
	shuffledKind
	triggeredKind
	revealedKind
	lookedKind
	seenKind
	searchedKind
	someKeywordKind
	someQualityKind
	copyKeywordKind
	copySizeKind
	kindLimit
)

// ofSome gives, for a fact about all the objects of a name, the kind that speaks of one or more of them.
var ofSome = map[kind]kind{describedKind: unlikeKind, keywordKind: someKeywordKind, qualityKind: someQualityKind}

// The costs of asking about a topic.
const (
	plain    = 1 // it is what the card's text speaks of
	fair     = 3
	indirect = 6 // it takes some knowledge of how scenarios are played
	unseen   = 100
)

// designationWords says that a player lacks a designation, and has it.
var designationWords = [def.DesignationLimit][2]string{
	def.Monarch:       {"is not the monarch", "is the monarch"},
	def.Initiative:    {"does not have the initiative", "has the initiative"},
	def.CitysBlessing: {"does not have the city's blessing", "has the city's blessing"},
}

// kinds says how each kind of fact is worded.
var kinds = [kindLimit]struct {
	cost     int
	counts   bool // its value is a number
	noZero   bool // a list of facts that leaves it out says nothing
	ofObject bool
	say      func(t topic, v value) string
}{
	waitingKind: {cost: indirect, say: func(_ topic, v value) string { return v.text }},
	ableKind:    {cost: 2, say: func(t topic, v value) string { return t.who() + v.either(" cannot ", " can ") + t.word }},
	momentKind: {cost: indirect, noZero: true, say: func(_ topic, v value) string {
		return "it is " + moment(engine.Player(v.n), def.Step(v.m))
	}},
	stackKind:   {cost: indirect, counts: true, say: func(_ topic, v value) string { return "the stack has " + text.Count(int(v.n), "object") }},
	daytimeKind: {cost: plain, say: func(t topic, v value) string { return "it is " + v.either("not ", "") + t.word }},
	lostKind:    {cost: 2, say: func(t topic, v value) string { return t.who() + v.either(" does not lose", " loses") }},
	lifeKind:    {cost: plain, counts: true, noZero: true, say: func(t topic, v value) string { return fmt.Sprintf("%s has %d life", t.who(), v.n) }},
	playerCountersKind: {cost: plain, counts: true, say: func(t topic, v value) string {
		return fmt.Sprintf("%s has %d %s counters", t.who(), v.n, t.word)
	}},
	poolKind: {cost: plain, say: func(t topic, v value) string {
		return t.who() + " has " + v.or("no mana") + " in " + their(t.player) + " mana pool"
	}},
	speedKind: {cost: plain, counts: true, say: func(t topic, v value) string { return fmt.Sprintf("%s's speed is %d", t.who(), v.n) }},
	playerDesignationKind: {cost: plain, say: func(t topic, v value) string {
		d, _ := def.DesignationNamed(t.word)
		return t.who() + " " + designationWords[d][v.n]
	}},
	playerKeywordKind: {cost: plain, say: func(t topic, v value) string { return t.who() + v.either(" does not have ", " has ") + t.word }},
	zoneSizeKind: {cost: 2, counts: true, say: func(t topic, v value) string {
		return fmt.Sprintf("%s has %d cards %s", t.who(), v.n, lang.Where(t.zone))
	}},
	topKind: {cost: 2, noZero: true, say: func(t topic, v value) string { return holding(t.player, def.Library, v.text) }},
	heldKind: {cost: plain, counts: true, say: func(t topic, v value) string {
		return holding(t.player, t.zone, v.number()+" "+text.Quote(t.name))
	}},
	countedKind: {cost: fair, counts: true, say: func(t topic, v value) string {
		return holding(t.player, t.zone, v.number()+" "+t.word+map[bool]string{false: "s"}[v.n == 1])
	}},
	sizeKind:   {cost: plain, noZero: true, ofObject: true, say: func(t topic, v value) string { return fmt.Sprintf("%s is %d/%d", t.label, v.n, v.m) }},
	damageKind: {cost: plain, counts: true, ofObject: true, say: func(t topic, v value) string { return t.String() + " has " + v.number() + " damage" }},
	countersKind: {cost: plain, counts: true, ofObject: true, say: func(t topic, v value) string {
		return t.String() + " has " + v.number() + " " + t.word + " counters"
	}},
	tappedKind:    {cost: plain, ofObject: true, say: func(t topic, v value) string { return t.String() + v.either(" is untapped", " is tapped") }},
	abilitiesKind: {cost: indirect, ofObject: true, say: func(t topic, v value) string { return t.String() + v.either(" has no", " has") + " abilities" }},
	keywordKind:   {cost: plain, ofObject: true, say: func(t topic, v value) string { return t.String() + v.either(" does not have ", " has ") + t.word }},
	keywordCostKind: {cost: plain, ofObject: true, say: func(t topic, v value) string {
		if v.text == "" {
			return t.String() + " does not have " + t.word
		}
		return t.String() + " has " + t.word + " " + v.text
	}},
	qualityKind: {cost: plain, ofObject: true, say: func(t topic, v value) string {
		return t.String() + v.either(" is not ", " is ") + withArticle(t.word)
	}},
	levelKind: {cost: plain, counts: true, ofObject: true, say: func(t topic, v value) string { return fmt.Sprintf("%s is level %d", t.label, v.n+1) }},
	hostKind: {cost: plain, ofObject: true, say: func(t topic, v value) string {
		if v.text == "" {
			return t.String() + " is not attached"
		}
		return t.String() + " is attached to " + v.text
	}},
	defenderKind: {cost: plain, noZero: true, ofObject: true, say: func(t topic, v value) string { return t.String() + " is attacking " + v.text }},
	shuffledKind: {cost: plain, say: func(t topic, v value) string { return t.who() + "'s library was" + v.either(" not", "") + " shuffled" }},
	triggeredKind: {cost: 5, counts: true, say: func(t topic, v value) string {
		return t.String() + " triggered " + text.Count(int(v.n), "time")
	}},
	seenKind: {cost: 2, noZero: true, say: func(t topic, v value) string {
		return t.word + v.either(" cannot see ", " can see ") + t.String()
	}},
	searchedKind: {cost: indirect, say: func(t topic, v value) string { return t.who() + v.either(" was not", " was") + ` asked "search"` }},
	someKeywordKind: {cost: fair + 1, say: func(t topic, v value) string {
		return v.either(t.String()+" does not have ", "one "+t.String()+" has ") + t.word
	}},
	someQualityKind: {cost: fair + 1, say: func(t topic, v value) string {
		return v.either(t.String()+" is not ", "one "+t.String()+" is ") + withArticle(t.word)
	}},
	copyKeywordKind: {cost: plain, say: func(t topic, v value) string {
		return "the copy of " + t.String() + v.either(" does not have ", " has ") + t.word
	}},
	copySizeKind: {cost: plain, noZero: true, say: func(t topic, v value) string { return fmt.Sprintf("the copy of %s is %d/%d", t.label, v.n, v.m) }},
	revealedKind: {cost: plain, say: func(t topic, v value) string { return t.String() + " was" + v.either(" not", "") + " revealed" }},
	lookedKind: {cost: 2, say: func(t topic, v value) string {
		return t.word + v.either(" did not look at ", " looked at ") + t.String()
	}},
}

func (t topic) who() string { return players[t.player] }

func (t topic) say(v value) string { return kinds[t.kind].say(t, v) }

// cost is how unfit a topic is to ask about. The subject is the name of the card under test.
func (t topic) cost(subject string) int {
	switch {
	case t.kind == waitingKind && t.word != "":
		return fair
	case t.kind == ableKind && !strings.Contains(t.word, subject) && (strings.HasPrefix(t.word, "cast") || strings.HasPrefix(t.word, "play")):
		return fair + 1 // it may depend on which lands have paid for something else
	case t.kind == zoneSizeKind && t.zone == def.Library:
		return fair + 1
	case t.kind == zoneSizeKind && t.zone != def.Hand, t.kind == topKind && t.word != "0":
		return fair
	}
	return kinds[t.kind].cost
}

func (v value) either(no, yes string) string {
	if v.n == 0 {
		return no
	}
	return yes
}

func (v value) or(nothing string) string {
	if v.text == "" {
		return nothing
	}
	return v.text
}

func (v value) number() string {
	if v.n == 0 {
		return "no"
	}
	return strconv.Itoa(int(v.n))
}

// withArticle puts "a" or "an" before a card type or a subtype.
func withArticle(quality string) string {
	switch {
	case quality == strings.ToLower(quality) && !slices.Contains(def.TypesNames[:], quality):
		return quality
	case strings.ContainsRune("aeioAEIO", rune(quality[0])):
		return "an " + quality
	}
	return "a " + quality
}

// outcomes words the values that a question offers. Nothing in their choice or their order depends on which of the two is right.
func (t topic) outcomes(a, b value, d dice) []string {
	if a.n > b.n || a.n == b.n && (a.m > b.m || a.m == b.m && a.text > b.text) {
		a, b = b, a
	}
	values := []value{a, b}
	switch {
	case t.kind == sizeKind, t.kind == copySizeKind:
		values = append(values, value{n: a.n, m: b.m}, value{n: b.n, m: a.m})
		if a.n == b.n || a.m == b.m {
			values = append(values, value{n: a.n + 1, m: a.m + 1}, value{n: b.n + 1, m: b.m + 1})
		}
	case kinds[t.kind].counts && (b.n > 1 || t.kind != heldKind):
		for _, v := range values {
			if near := v.n + pick[int32](d, -1, 1); near >= 0 {
				values = append(values, value{n: near})
			}
		}
	}
	slices.SortStableFunc(values, func(x, y value) int { return int(x.n-y.n)*1000 + int(x.m-y.m) })
	var said []string
	for _, v := range slices.Compact(values) {
		said = append(said, t.say(v))
	}
	return said
}
