package english

import (
	"slices"
	"strings"
)

// A sort is a set of the things that text can speak of.
type sort uint8

const (
	players sort = 1 << iota
	permanents
	cards // in some other zone than the battlefield and the stack
	spells
	sources

	objects    = permanents | cards | spells | sources
	recipients = players | permanents

	// unplaced, in what a verb wants, admits cards whose zone is not stated, as in "discard a land card".
	unplaced sort = 1 << 7
)

// A zone is a zone's word in the card language.
type zone string

const (
	nowhere     zone = ""
	battlefield zone = "battlefield"
	stack       zone = "stack"
	hand        zone = "hand"
	library     zone = "library"
	graveyard   zone = "graveyard"
	exile       zone = "exile"
	command     zone = "command"
	outside     zone = "sideboard"
	elsewhere   zone = "elsewhere" // one of several
)

func (z zone) holds() sort {
	switch z {
	case battlefield:
		return permanents
	case stack:
		return spells
	}
	return cards
}

// A kind is what is known of something from the words that introduce it.
type kind struct {
	sort   sort
	nouns  []string // those that are true of it, whichever alternative it is
	listed []string // those of any alternative
	zone   zone
	plural bool
}

func (k kind) isA(noun string) bool { return slices.Contains(k.nouns, noun) }

// mayBe reports whether nothing that has been said rules the card type out.
func (k kind) mayBe(cardType string) bool {
	return k.isA(cardType) || slices.Contains(k.listed, cardType) || !slices.ContainsFunc(k.nouns, isCardType)
}

// hasNoCounters reports whether they are cards in a zone where nothing gets counters.
func (k kind) hasNoCounters() bool {
	return k.sort == cards && (k.zone == graveyard || k.zone == hand || k.zone == library)
}

// noun is a word to name a variable after.
func (k kind) noun() string {
	switch {
	case k.sort == players:
		return "player"
	case k.sort == cards:
		return "card"
	case k.sort == spells:
		return "spell"
	case len(k.nouns) > 0:
		return k.nouns[len(k.nouns)-1]
	}
	return "object"
}

// A referent is something that has been mentioned, and that a pronoun may stand for.
type referent struct {
	kind
	now lazy // the object where it is now; nil if it can't be found
	was lazy // the object that it was before it last changed zones, if it has (CR 400.7)

	wasIn      zone
	called     string // the qualities by which it was found, which may name it again
	isSelf     bool
	isTarget   bool
	isOblique  bool      // it was last mentioned only as a possessor
	isMember   bool      // it is the one at hand of several players
	isImplied  bool      // it was not mentioned outright, like the controller of "a creature an opponent controls"
	whole      *referent // the group from among which it was taken
	taken      []*node   // for a group, the parts that "the rest" leaves out
	drawnOn    bool      // it is a group of which "the rest" can be said
	earlier    *referent // how it stood before the last sentence moved it
	movedIn    int       // that sentence
	clause     int       // the last in which it was mentioned, from 1
	introduced int       // and the first
}

// An outcome is what an earlier instruction acted on, for "this way" and "the exiled card".
type outcome struct {
	participle string
	kind
	objects  lazy
	referent *referent
	actor    *node
	sentence int
	isCost   bool
	to       zone // where it put them
}

// discourse is what has been said so far in an ability.
type discourse struct {
	self        *referent
	host        *referent // what this object is attached to
	referents   []*referent
	outcomes    []outcome
	amounts     []lazy // what "that much" may mean; nil for one that can't be read
	spokeOfMuch bool   // damage has been dealt or life lost, which "that much" might mean too
	chosen      map[string]*node
	clause      int
	recalled    []referent // as they stood when the sentence at hand referred back to them
}

// mention makes a referent the most recent.
func (c *context) mention(r *referent) *referent {
	if !slices.Contains(c.referents, r) {
		c.referents, r.introduced = append(c.referents, r), c.clause+1
	}
	r.clause, r.isOblique = c.clause+1, false
	return r
}

// recall refers back to something.
func (p phrase) recall(r *referent) thing {
	p.recalled = append(p.recalled, *r)
	return p.mention(r).thing()
}

func (r *referent) thing() thing { return thing{kind: r.kind, referent: r} }

// lastKnown is the object whose characteristics text means: one that has left the battlefield or the stack, or has
// gone from a public zone to a hidden one, is taken as it last was there (CR 608.2h).
func (r *referent) lastKnown() lazy {
	hidden := (r.wasIn == graveyard || r.wasIn == exile) && (r.zone == hand || r.zone == library)
	if r.was != nil && (r.now == nil || hidden || r.zone != battlefield && (r.wasIn == battlefield || r.wasIn == stack)) {
		return r.was
	}
	return r.now
}

// moved notes a zone change, which makes a new object (CR 400.7).
func (c *context) moved(r *referent, to zone, now lazy) {
	earlier := *r
	r.earlier, r.movedIn = &earlier, c.sentences
	if r.wasIn != battlefield || r.zone == battlefield || to == battlefield { // else its last known information stays what it is
		r.was, r.wasIn = r.now, r.zone
	}
	r.now, r.zone, r.sort = now, to, to.holds()
}

// candidates lists the referents that pass a test.
func (c *context) candidates(fits func(*referent) bool) []*referent {
	return slices.DeleteFunc(slices.Clone(c.referents), func(r *referent) bool { return !fits(r) })
}

// only is the one candidate.
func (p phrase) only(found []*referent) *referent {
	words := "“" + p.firstWord() + "”"
	p.require(len(found) > 0, "a reference with "+words+" to nothing that is known")
	p.refuseIf(len(found) > 1, "a reference with "+words+" that has two candidates")
	return found[0]
}

// latest keeps the candidates of the most recent clause that has any, and of those the ones that it is about.
func latest(found []*referent) []*referent {
	last := 0
	for _, r := range found {
		last = max(last, r.clause)
	}
	found = slices.DeleteFunc(found, func(r *referent) bool { return r.clause < last })
	if slices.ContainsFunc(found, func(r *referent) bool { return !r.isOblique }) {
		return slices.DeleteFunc(found, func(r *referent) bool { return r.isOblique })
	}
	return found
}

// pronoun resolves "it" or "them". Neither can stand for another argument of its own verb, which would be "itself".
func (p phrase) pronoun(plural bool) *referent {
	found := p.candidates(func(r *referent) bool {
		fits := r.sort&p.want&objects != 0 && r.plural == plural && (r.clause <= p.clause || r.isOblique)
		return fits && (!r.isSelf || !p.isSpell || p.granted || r.zone != stack || len(p.referents) == 1)
	})
	p.refuseIf(!plural && p.actor.plural && slices.ContainsFunc(p.referents, func(r *referent) bool {
		return r.plural && r.sort&p.want&objects != 0 && r.introduced == p.clause
	}), "“it” for what each of several players chose")
	return p.only(latest(found))
}

// possessor resolves "its", for something that only these sorts have.
func (p phrase) possessor(of sort, cardType string) *referent {
	found := p.candidates(func(r *referent) bool {
		if r.isSelf && (p.isSpell && !p.granted || cardType != "" && !r.mayBe(cardType) && !r.isA("Vehicle") && !r.isA("land")) {
			return false
		}
		return r.sort&of != 0 && !r.plural
	})
	return p.only(latest(found))
}

// player resolves "that player" and "they".
func (p phrase) player() *referent {
	found := p.candidates(func(r *referent) bool { return r.sort == players && !r.plural && !r.isImplied })
	if len(found) == 0 {
		found = p.candidates(func(r *referent) bool { return r.sort == players && !r.plural })
	}
	if len(found) > 1 && found[len(found)-1].isMember && found[len(found)-1].introduced >= p.firstClause {
		return found[len(found)-1]
	}
	return p.only(found)
}

// themselves resolves "their" and "they", which are the subject of their own clause if that is a player.
func (p phrase) themselves() *referent {
	own := p.candidates(func(r *referent) bool {
		return r.sort == players && !r.plural && p.actor.selected != nil && (r == p.actor.referent || r.now().among == p.actor.selected)
	})
	if len(own) > 0 {
		return own[len(own)-1]
	}
	return p.player()
}

// inPassing lowers words whose references a later pronoun won't prefer to the noun that they qualify.
func (p phrase) inPassing(applies bool, lower func()) {
	prominent := p.candidates(func(r *referent) bool { return r.clause > p.clause && !r.isOblique })
	lower()
	for _, r := range p.referents {
		if applies && r.clause > p.clause && r.sort != players && !slices.Contains(prominent, r) {
			r.isOblique = true
		}
	}
}

// someone introduces a player, unless they are known already.
func (p phrase) someone(selector *node) *referent {
	for _, r := range p.referents {
		if r.sort == players && !r.plural && !r.isImplied && r.now().String() == selector.String() {
			return p.mention(r)
		}
	}
	return p.mention(&referent{kind: kind{sort: players}, now: constant(selector)})
}

// answersTo reports whether "that" with these nouns can mean the referent.
func (r *referent) answersTo(k kind) bool {
	if r.isSelf || r.plural != k.plural {
		return false
	}
	stood := r.sort
	if r.was != nil {
		stood |= r.wasIn.holds()
	}
	if k.sort&stood == 0 || r.sort&players != k.sort&players {
		return false
	}
	if len(k.nouns) == 0 && len(k.listed) > 0 {
		return !slices.ContainsFunc(k.listed, func(noun string) bool { return !slices.Contains(r.listed, noun) && isCardType(noun) })
	}
	return !slices.ContainsFunc(k.nouns, func(noun string) bool { return !r.isA(noun) })
}

// demonstrative resolves "that creature" and "those cards". Of a group and a part taken from it, the part is meant; and
// what was introduced by other words, such as "enchanted creature", gives way to something later, as does
// a card that has not been mentioned since another was brought up.
func (p phrase) demonstrative(k kind) *referent {
	found := p.candidates(func(r *referent) bool { return r.answersTo(k) })
	if s := p.subject.referent; len(found) > 1 && s != nil && s.isTarget && s.introduced >= p.clause { // "target Ox fights that Ox"
		found = slices.DeleteFunc(found, func(r *referent) bool { return r == s })
	}
	return p.only(slices.DeleteFunc(slices.Clone(found), func(r *referent) bool {
		return slices.ContainsFunc(found, func(part *referent) bool {
			calledOtherwise := r == p.host || k.sort == cards && r.wasIn == battlefield && part.wasIn != battlefield
			later := part.introduced > r.clause && (k.sort == cards || part.isTarget)
			byItsSubtype := len(r.nouns) > len(part.nouns) && slices.ContainsFunc(r.nouns, isSubtype) && !slices.ContainsFunc(part.nouns, isSubtype) && part.clause == r.clause && !r.isTarget
			inPassing := r.isOblique && !part.isOblique && k.sort == cards
			isSubject := r.isMember && r.clause > p.clause && part.clause < r.clause && p.isObjectOfEach()
			return part != r && (inPassing || isSubject || part.clause >= r.clause && (part.whole == r || calledOtherwise || later || byItsSubtype || r.isA("hand")))
		})
	}))
}

// isObjectOfEach reports whether a phrase is "that …" in "each … deals damage to that …" or "each … becomes a copy of that …".
// It isn't the subject, which would be "itself".
func (p phrase) isObjectOfEach() bool {
	before, after := p.text.words[:p.tree.Start], p.text.words[p.tree.End:]
	sentence := strings.Join(before, " ")
	sentence = sentence[strings.LastIndexAny(sentence, ".,:—•")+1:]
	_, rest, each := strings.Cut(sentence, "each ")
	return each && p.firstWord() == "that" && (len(after) == 0 || after[0] != "'s") &&
		(strings.HasSuffix(rest, " becomes a copy of") || strings.Contains(rest, " deals ") && strings.HasSuffix(rest, " to"))
}

func isSubtype(noun string) bool { return noun != strings.ToLower(noun) }

// record notes what an instruction acted on.
func (c *context) record(participle string, t thing, objects lazy) {
	c.outcomes = append(c.outcomes, outcome{participle, t.kind, objects, t.referent, c.actor.selected, c.sentences, false, nowhere})
}

// outcomesOf lists what the instructions with a participle acted on.
func (c *context) outcomesOf(participle string) []outcome {
	return slices.DeleteFunc(slices.Clone(c.outcomes), func(o outcome) bool { return o.participle != participle })
}

// outcome is what the one instruction with a participle acted on.
func (p phrase) outcome(participle string) outcome {
	found := p.outcomesOf(participle)
	p.refuseIf(len(found) != 1 || found[0].objects == nil, "what was "+participle+" this way")
	if r := found[0].referent; r != nil {
		p.recalled = append(p.recalled, *r)
	}
	return found[0]
}

// or is what is known of a group made of two.
func (k kind) or(other kind) kind {
	both := kind{sort: k.sort | other.sort, listed: slices.Concat(k.listed, other.listed), zone: k.zone, plural: true}
	both.nouns = slices.DeleteFunc(slices.Clone(k.nouns), func(noun string) bool { return !other.isA(noun) })
	if k.zone != other.zone {
		both.zone = elsewhere
	}
	return both
}

// forget drops a referent that has become part of a larger group, if it is a group itself.
func (c *context) forget(r *referent) {
	c.referents = slices.DeleteFunc(c.referents, func(other *referent) bool { return other == r && r.plural })
}

// moves notes how far each referent has come.
func (c *context) moves() map[*referent]*referent {
	made := map[*referent]*referent{}
	for _, r := range c.referents {
		made[r] = r.earlier
	}
	return made
}

// asBefore lowers words about the time at which only these moves had been made.
func (c *context) asBefore(made map[*referent]*referent, lower func()) {
	since := map[*referent]referent{}
	for _, r := range c.referents {
		if r.earlier == made[r] {
			continue
		}
		since[r] = *r
		for r.earlier != made[r] && r.earlier != nil {
			r.sort, r.zone, r.now, r.was, r.wasIn, r.earlier = r.earlier.sort, r.earlier.zone, r.earlier.now, r.earlier.was, r.earlier.wasIn, r.earlier.earlier
		}
	}
	lower()
	for r, later := range since {
		r.sort, r.zone, r.now, r.was, r.wasIn, r.earlier = later.sort, later.zone, later.now, later.was, later.wasIn, later.earlier
	}
}

// undoMoves takes back the zone changes made since a sentence, for a branch in which they don't happen.
func (c *context) undoMoves(since int) {
	for _, r := range c.referents {
		for clause := r.clause; r.earlier != nil && r.movedIn >= since; r.clause = clause {
			*r = *r.earlier
		}
	}
}
