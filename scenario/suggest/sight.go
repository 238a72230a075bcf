package suggest

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// A sight is what checks could say of a game where it stops between two steps.
type sight struct {
	waiting string // the check that says which Request waits
	asks    bool   // that is not priority, and the facts are about it alone
	asked   engine.Player
	busy    bool // something is on the stack, or a combat is under way
	active  engine.Player
	step    def.Step
	facts   []fact
	tapped  [carol + 1][len(def.BasicLandNames)]int // how many of each player's basic lands are
	// ahead is what players can do from here, as the next step showed. It is unknown if that step failed or there is none.
	ahead      []fact
	aheadKnown bool
}

const gameOver = "the game is over"

// An observer takes down facts.
type observer struct {
	game
	facts []fact
	notices
	searchers engine.PlayerSet
}

// notices is what an observer looks at only for the cards that could change it.
type notices struct {
	peers  bool // who can see which cards
	spells bool // what spells and cards in hands are like
}

func (n *notices) add(r *reading) {
	hides := func(n *def.Node) bool { return n.Op == def.OpMove && n.Flags&def.FlagFaceDown != 0 }
	n.peers = n.peers || r.has(def.OpMayLook) || r.count(hides) > 0
	n.spells = n.spells || r.face > 0 && r.ability.IsMacro() || slices.ContainsFunc(r.roles, func(part *role) bool { return part.owner.Op == def.OpAffect && part.zone != def.Battlefield })
}

func (o *observer) note(k kind, l label, word string, v value) {
	o.facts = append(o.facts, fact{topic{k, l, word}, v})
}

func (o *observer) flag(so bool, k kind, l label, word string) {
	if so {
		o.note(k, l, word, value{n: 1})
	}
}

func (o *observer) count(n int32, k kind, l label, word string) {
	if n != 0 {
		o.note(k, l, word, value{n: n})
	}
}

func (o *observer) able(p engine.Player, deed string) { o.flag(true, ableKind, label{player: p}, deed) }

// look takes in a game. The card is that under test, as this game has it.
func (s *sight) look(o observer, journal []engine.Entry, card *def.Card, first bool) {
	g := o.game
	o.facts = s.facts[:0]
	*s = sight{waiting: gameOver, active: g.Active(), step: g.Step(), ahead: s.ahead[:0]}
	req := g.Pending()
	if req != nil && req.Reason != engine.Priority {
		s.waiting, s.asks, s.asked = players[req.Player]+` is asked "`+req.Reason.String()+`"`, true, req.Player
		o.answers()
		s.facts = o.facts
		return
	}
	if req != nil {
		s.waiting = players[req.Player] + " has priority"
		s.busy = len(g.stack()) > 0 || g.Step() >= def.StepDeclareAttackers && g.Step() < def.StepCombatDamage
		o.options()
		o.note(momentKind, label{}, "", value{n: int32(g.Active()), m: int32(g.Step())})
		o.count(int32(len(g.stack())), stackKind, label{}, "")
		o.flag(g.Daytime() != def.NeitherDayNorNight, daytimeKind, label{}, g.Daytime().String())
	}
	for p := range engine.Player(g.Seats()) {
		o.player(p)
	}
	s.countTapped(o.permanents())
	o.spellsAndCards()
	o.history(journal)
	if first {
		o.printedKeywords(card)
	}
	s.facts = o.facts
}

func (s *sight) countTapped(permanents []engine.Object) {
	for i := range permanents {
		if object := &permanents[i]; object.Tapped && slices.Contains(def.BasicLandNames[:], object.Name) {
			s.tapped[object.Controller][slices.Index(def.BasicLandNames[:], object.Name)]++
		}
	}
}

func (o *observer) player(p engine.Player) {
	l := label{player: p}
	if o.Result().Losses[p] != engine.NotEnded {
		o.flag(true, lostKind, l, "")
		return
	}
	o.note(lifeKind, l, "", value{n: o.Life(p)})
	for _, c := range o.AllCounters(p.Ref()) {
		o.count(c.N, playerCountersKind, l, o.counterName(c.Kind))
	}
	if pool := o.Pool(p); pool.Total() > 0 {
		o.note(poolKind, l, "", value{text: pool.String()})
	}
	for _, d := range o.Designations(p.Ref()) {
		if d.Kind == def.Speed {
			o.count(d.N, speedKind, l, "")
		}
		o.flag(designationWords[d.Kind][1] != "", playerDesignationKind, l, d.Kind.String())
	}
	o.flag(o.searchers.Has(p), searchedKind, l, "")
	for _, word := range engine.Keywords(o.State, o.db, p.Ref()) {
		o.flag(true, playerKeywordKind, l, word)
	}
	for _, zone := range placedZones[1:] {
		o.zone(p, zone)
	}
}

func (o *observer) counterName(kind def.Counter) string {
	if _, _, boost := kind.Boost(); boost {
		return kind.BoostName()
	}
	return o.db.CounterName(kind)
}

// tally adds one to a count among the facts from an index on.
func (o *observer) tally(from int, t topic) {
	if i := slices.IndexFunc(o.facts[from:], func(f fact) bool { return f.topic == t }); i >= 0 {
		o.facts[from+i].n++
	} else {
		o.facts = append(o.facts, fact{t, value{n: 1}})
	}
}

func (o *observer) zone(p engine.Player, zone def.Zone) {
	refs, from, size := o.Zone(zone, p), len(o.facts), int32(0)
	if zone == def.Library {
		const deepest = 2
		for i := 0; i < deepest && i < len(refs); i++ {
			var names []string
			for _, ref := range slices.Backward(refs[len(refs)-1-i:]) {
				names = append(names, text.Quote(o.inspect(ref).Name))
			}
			o.seers(refs[len(refs)-1-i])
			o.note(topKind, label{player: p}, strconv.Itoa(i), value{text: list(names)})
		}
		o.count(int32(len(refs)), zoneSizeKind, label{player: p, zone: zone}, "")
		return
	}
	for _, ref := range refs {
		object := o.inspect(ref)
		if object.Owner != p {
			continue
		}
		if object.Kind == engine.KindEmblem {
			o.tally(from, topic{kind: heldKind, label: label{object.Name, p, def.Battlefield}})
			continue
		}
		if size++; object.Card != engine.Filler {
			o.tally(from, topic{kind: heldKind, label: o.labelOf(&object)})
			o.counters(&object)
			if zone != def.Graveyard {
				o.seers(ref)
			}
		}
	}
	o.count(size, zoneSizeKind, label{player: p, zone: zone}, "")
}

// seers notes who can see a card, where the card under test may show or hide some.
func (o *observer) seers(ref engine.Ref) {
	if !o.peers {
		return
	}
	if object := o.inspect(ref); object.Card != engine.Filler {
		for p := range engine.Player(o.Seats()) {
			var seen value
			if engine.CanSee(o.State, o.db, p, ref) {
				seen.n = 1
			}
			o.note(seenKind, o.labelOf(&object), players[p], seen)
		}
	}
}

func (o *observer) counters(object *engine.Object) {
	for _, c := range o.AllCounters(object.Ref) {
		o.count(c.N, countersKind, o.labelOf(object), o.counterName(c.Kind))
	}
}

// permanents counts those of each name, and describes them where they are alike in what is described.
func (o *observer) permanents() []engine.Object {
	refs := o.Zone(def.Battlefield, 0)
	objects, from := make([]engine.Object, len(refs)), len(o.facts)
	for i, ref := range refs {
		objects[i] = o.inspect(ref)
		object := &objects[i]
		l := o.labelOf(object)
		o.tally(from, topic{kind: heldKind, label: l})
		if l.name = ""; object.Tapped && object.Is(def.Land) {
			o.tally(from, topic{countedKind, l, "tapped land"})
		} else if object.Tapped && object.Is(def.Creature) {
			o.tally(from, topic{countedKind, l, "tapped creature"})
		}
		if object.Kind == engine.KindToken {
			o.tally(from, topic{countedKind, l, "token"})
		}
	}
	for i := range objects {
		same := func(other engine.Object) bool {
			return other.Name == objects[i].Name && other.Controller == objects[i].Controller
		}
		if !slices.ContainsFunc(objects[:i], same) {
			o.group(objects[i:], same)
		}
	}
	return objects
}

// group describes the objects of one name, of which the list starts with the first. Where there are several, it also notes
// which keywords and qualities one or more of them have.
func (o *observer) group(objects []engine.Object, same func(engine.Object) bool) {
	first, from := &objects[0], len(o.facts)
	o.describe(first)
	to, alike := len(o.facts), true
	for i := 1; i < len(objects); i++ {
		other := &objects[i]
		if !same(*other) || other.Supertypes&def.Basic != 0 && other.Characteristics == first.Characteristics {
			continue
		}
		next := len(o.facts)
		o.describe(other)
		if slices.Equal(o.facts[from:to], o.facts[next:]) {
			o.facts = o.facts[:next]
		} else {
			alike = false
		}
	}
	if alike {
		return
	}
	o.describeSome(from)
	copies := slices.DeleteFunc(slices.Clone(objects), func(other engine.Object) bool { return !same(other) || !engine.IsCopy(o.State, o.db, other.Ref) })
	if len(copies) == 1 {
		o.describeCopy(&copies[0])
	}
}

// describeSome turns the descriptions of unlike objects, from an index on, into what holds of some of them.
func (o *observer) describeSome(from int) {
	described := slices.Clone(o.facts[from:])
	o.facts = o.facts[:from]
	for _, f := range described {
		if f.kind = ofSome[f.kind]; f.kind != describedKind && !slices.Contains(o.facts[from:], f) {
			o.facts = append(o.facts, f)
		}
	}
}

// spellsAndCards describes the spells, and the cards outside libraries, that have a name to themselves in their zone.
func (o *observer) spellsAndCards() {
	if !o.spells {
		return
	}
	refs := slices.Clone(o.stack())
	for p := range engine.Player(o.Seats()) {
		refs = slices.Concat(refs, o.Zone(def.Hand, p), o.Zone(def.Graveyard, p))
	}
	refs = append(refs, o.Zone(def.Exile, 0)...)
	labels := make([]label, len(refs))
	for i, ref := range refs {
		if object := o.inspect(ref); object.Kind != engine.KindAbility && object.Card != engine.Filler {
			labels[i] = o.labelOf(&object)
			if object.Kind == engine.KindSpellCopy {
				o.describeCopy(&object)
			}
		}
	}
	for i, l := range labels {
		if l.name != "" && !slices.Contains(labels[:i], l) && !slices.Contains(labels[i+1:], l) {
			o.flag(true, describedKind, l, "")
			o.qualities(new(o.inspect(refs[i])), l)
		}
	}
}

func (o *observer) describeCopy(object *engine.Object) {
	l := o.labelOf(object)
	o.flag(true, copiedKind, l, "")
	if object.Is(def.Creature) {
		o.note(copySizeKind, l, "", value{n: object.Power, m: object.Toughness})
	}
	for _, word := range engine.Keywords(o.State, o.db, object.Ref) {
		o.flag(true, copyKeywordKind, l, word)
	}
}

func (o *observer) qualities(object *engine.Object, l label) {
	for _, word := range engine.Keywords(o.State, o.db, object.Ref) {
		o.flag(true, keywordKind, l, word)
	}
	for _, word := range o.db.TypeWords(&object.Characteristics) {
		o.flag(true, qualityKind, l, word)
	}
	for color := range def.Colorless {
		o.flag(object.Colors.Has(color), qualityKind, l, color.String())
	}
	o.flag(object.EveryCreatureType, qualityKind, l, "Coward")
}

func (o *observer) describe(object *engine.Object) {
	l := o.labelOf(object)
	o.flag(true, describedKind, l, "")
	if object.Is(def.Creature) {
		o.note(sizeKind, l, "", value{n: object.Power, m: object.Toughness})
	}
	o.count(object.Damage, damageKind, l, "")
	o.counters(object)
	o.flag(object.Tapped && !slices.Contains(landNames, object.Name), tappedKind, l, "")
	o.flag(engine.HasAbilities(o.State, o.db, object.Ref), abilitiesKind, l, "")
	o.qualities(object, l)
	o.flag(object.Attacking, qualityKind, l, "attacking")
	o.flag(object.FaceDown, qualityKind, l, "face down")
	o.flag(object.Saddled, qualityKind, l, "saddled")
	for _, d := range o.Designations(object.Ref) {
		if d.Kind == def.Level {
			o.count(d.N-1, levelKind, l, "")
		} else if d.Kind != def.LeftUnlocked && d.Kind != def.RightUnlocked {
			o.flag(true, qualityKind, l, d.Kind.String())
		}
	}
	if object.AttachedTo != engine.NoRef && !object.AttachedTo.IsPlayer() {
		o.note(hostKind, l, "", value{text: o.name(object.AttachedTo)})
	}
	if object.Attacking && o.Seats() > 2 && object.Defender != engine.NoRef {
		o.note(defenderKind, l, "", value{text: o.name(object.Defender)})
	}
}

// printedKeywords lists the keywords of the card under test, with their costs, wherever it starts.
func (o *observer) printedKeywords(card *def.Card) {
	for _, zone := range placedZones[:3] {
		for _, ref := range o.Zone(zone, alice) {
			object := o.inspect(ref)
			if o.db.Definition(object.Card) != card {
				continue
			}
			l := o.labelOf(&object)
			if zone != def.Battlefield {
				o.flag(true, describedKind, l, "")
				for _, word := range engine.Keywords(o.State, o.db, ref) {
					o.flag(true, keywordKind, l, word)
				}
			}
			for _, face := range card.Faces {
				for _, n := range face.Abilities {
					o.keywordCost(ref, l, n)
				}
			}
			return
		}
	}
}

func (o *observer) keywordCost(ref engine.Ref, l label, n *def.Node) {
	if !n.IsMacro() || len(n.Args) == 0 || n.Args[0] == nil || len(n.Args[0].Args) != 1 || n.Args[0].Args[0].Op != def.OpMana {
		return
	}
	if k, cost := def.KeywordOf(n), syntax.Inline(n.Args[0].Args[0]); engine.HasKeyword(o.State, o.db, ref, k, cost) {
		o.note(keywordCostKind, l, k.String(), value{text: cost})
	}
}

func (o *observer) history(journal []engine.Entry) {
	from := len(o.facts)
	once := func(t topic) {
		if !slices.ContainsFunc(o.facts[from:], func(f fact) bool { return f.topic == t }) {
			o.facts = append(o.facts, fact{t, value{n: 1}})
		}
	}
	for i := range journal {
		switch e := &journal[i]; e.Kind {
		case engine.EvShuffle:
			once(topic{kind: shuffledKind, label: label{player: e.Player}})
		case engine.EvTriggered:
			o.tally(from, topic{kind: triggeredKind, label: label{e.Source.Name, e.Source.Player, def.Battlefield}})
		case engine.EvReveal, engine.EvLook:
			for _, m := range e.Others {
				if l := (label{m.Name, m.Player, def.Battlefield}); m.Face != engine.Filler && e.Kind == engine.EvReveal {
					once(topic{kind: revealedKind, label: l})
				} else if m.Face != engine.Filler {
					once(topic{lookedKind, l, players[e.Player]})
				}
			}
		}
	}
}

// options lists what the player with priority can do, apart from tapping a basic land for its mana.
func (o *observer) options() {
	req := o.Pending()
	for _, option := range req.Options[1:] {
		if option.Kind == engine.OptMana && option.N == 1 && slices.Contains(landNames, o.inspect(option.Object).Name) {
			continue
		}
		for _, a := range o.actions(option) {
			o.able(req.Player, a.String())
		}
	}
}

// mostOptions is the longest list of options that facts are made of.
const mostOptions = 16

// samples lists some answers to a Request: enough to show each option, and each number of them that may be picked.
func samples(req *engine.Request) (list []engine.Choice) {
	all := everyOption(req)
	for i := range min(len(all), mostOptions) {
		others := slices.Delete(slices.Clone(all), i, i+1)
		if req.Max > 0 && req.Options[i].Kind != engine.OptDone {
			choice := slices.Insert(others[:max(req.Min-1, 0)], 0, i)
			slices.Sort(choice)
			list = append(list, choice)
		}
	}
	for size := req.Min; size <= min(req.Max, mostOptions); size++ {
		if size != max(req.Min, 1) {
			list = append(list, all[:size])
		}
	}
	return list
}

// answers lists some that the waiting Request takes.
func (o *observer) answers() {
	req := o.Pending()
	if req.Form == engine.Shares || req.Reason == engine.OrderTriggers || req.Reason == engine.OrderCards || req.Reason == engine.PayMana ||
		req.Reason == engine.Attackers || req.Reason == engine.Blockers || req.Reason == engine.Type || req.Reason == engine.Name {
		return
	}
	for _, choice := range samples(req) {
		o.able(req.Player, answering(req.Reason, o.items(choice)))
	}
}

// declarable lists some whole attacks or blocks that the waiting Request allows.
func (o *observer) declarable() {
	req := o.Pending()
	options := slices.DeleteFunc(slices.Clone(req.Options), func(option engine.Option) bool { return option.Kind == engine.OptDone })
	if len(options) < len(req.Options) {
		o.able(req.Player, map[engine.Reason]string{engine.Attackers: "decline to attack", engine.Blockers: "decline to block"}[req.Reason])
	}
	options = options[:min(len(options), mostOptions)]
	for i, option := range options {
		together := slices.DeleteFunc(slices.Clone(options[:i+1]), func(other engine.Option) bool { return other.Other != option.Other })
		for _, whole := range slices.CompactFunc([][]engine.Option{{option}, together}, slices.Equal) {
			if len(engine.WhyNotDeclare(o.State, o.db, whole)) == 0 {
				o.able(req.Player, o.declarations(whole)[0])
			}
		}
	}
}

// A lookout watches the Requests of one step, for what they show of the moment before it.
type lookout struct {
	sight   *sight
	turn    int32
	holder  engine.Player // of priority, as the step began
	height  int           // of the stack then
	step    def.Step
	moved   bool   // the game has gone beyond passing priority round
	deed    action // if it is under way
	actor   engine.Player
	several []action // the deed with several targets in its latest slot

	requests int
	ranAway  bool
}

// A step that goes past these is no scenario that anyone would read, and may never end.
const (
	mostRequests = 1000
	mostObjects  = 80
)

// errRunaway stops such a step. Nothing but a panic can, from inside the scenario runner.
var errRunaway = errors.New("the game has run away")

func (l *lookout) start(g game, s *sight) {
	*l = lookout{sight: s, turn: g.Turn(), height: len(g.stack()), step: g.Step(), moved: s.asks}
	if req := g.Pending(); req != nil {
		l.holder = req.Player
	}
}

func (l *lookout) onRequest(s *engine.State, db *engine.DB, req *engine.Request, choice engine.Choice) {
	if l.requests++; l.requests > mostRequests || len(s.Zone(def.Battlefield, 0))+len(s.Zone(def.Stack, 0)) > mostObjects {
		l.ranAway = true
		panic(errRunaway)
	}
	if l.sight == nil || l.sight.asks {
		return
	}
	o := observer{game: game{s, db}, facts: l.sight.ahead}
	l.moved = l.moved || s.Step() != l.step || len(o.stack()) != l.height
	switch {
	case req.Reason == engine.Priority && !l.moved:
		if req.Player != l.holder {
			o.options()
		}
		if picked := req.Options[choice[0]]; picked.Kind != engine.OptPass {
			l.deed, l.actor, l.moved = o.actions(picked)[0], req.Player, true
		} else {
			l.moved = s.Passed()|req.Player.Set() == s.InGame()
		}
	case l.deed.start != "" && l.deed.announces(o.game):
		for _, other := range samples(req) {
			unsaid := req.Reason == engine.OptionalCost && req.Options[other[0]].N == 0 || req.Reason == engine.Mode && len(other) == 0
			if !unsaid {
				o.able(l.actor, l.deed.with(o.game, other).String())
			}
		}
		l.noteSeveral(&o, choice)
		l.deed = l.deed.with(o.game, choice)
	case req.Reason == engine.Priority:
		l.deed = action{}
	case req.Piece == 0 && s.Turn() == l.turn && l.height == 0:
		if req.Reason == engine.Attackers && l.step <= def.StepBeginningOfCombat || req.Reason == engine.Blockers && l.step == def.StepDeclareAttackers {
			o.declarable()
		}
	}
	l.sight.ahead = o.facts
}

// noteSeveral words, with the next slot's targets, each way to put several in the slot before. Without those, a step can't say
// where that slot ends.
func (l *lookout) noteSeveral(o *observer, choice engine.Choice) {
	req := o.Pending()
	if req.Reason != engine.Target {
		return
	}
	for _, earlier := range l.several {
		o.able(l.actor, earlier.with(o.game, choice).String())
	}
	l.several = nil
	for _, other := range samples(req) {
		if len(other) > 1 {
			l.several = append(l.several, l.deed.with(o.game, other))
		}
	}
}

// A contrast is a check that holds of the card at some stop of a script, and not of a mutant.
type contrast struct {
	stop int // how many steps come before it
	topic
	right, wrong value
	cost         int // how unfit it is to ask about
}

// contrasts compares the card's sight with a mutant's.
func (s *sight) contrasts(other *sight, stop int, subject string) (found []contrast) {
	add := func(t topic, right, wrong value) {
		c := contrast{stop, t, right, wrong, t.cost(subject)}
		if s.busy && t.kind != ableKind {
			c.cost++
		}
		found = append(found, c)
	}
	if s.waiting != other.waiting && (s.asks || other.asks) {
		if s.waiting != gameOver {
			// Between two Requests of one player, only a "may" is more than a matter of what the reasons are called.
			telling := s.asks && (!other.asks || s.asked != other.asked || strings.Contains(s.waiting+other.waiting, `"may"`))
			add(topic{kind: waitingKind, word: map[bool]string{true: "telling"}[telling]}, value{text: s.waiting}, value{text: other.waiting})
		}
		return found
	}
	compare(s.facts, other.facts, add)
	if s.aheadKnown && other.aheadKnown {
		compare(s.ahead, other.ahead, add)
	}
	return found
}

// compare reports each topic on which two lists of facts differ. One that a list leaves out is zero there.
func compare(right, wrong []fact, differs func(t topic, right, wrong value)) {
	if slices.Equal(right, wrong) {
		return
	}
	sides := [2]map[topic]value{make(map[topic]value, len(right)), make(map[topic]value, len(wrong))}
	for i, facts := range [...][]fact{right, wrong} {
		for _, f := range slices.Backward(facts) {
			sides[i][f.topic] = f.value
		}
	}
	for i, facts := range [...][]fact{right, wrong} {
		for _, f := range facts {
			a, inRight := sides[0][f.topic]
			b, inWrong := sides[1][f.topic]
			if a == b && inRight == inWrong || i == 1 && inRight || !comparable(f.topic, sides, inRight && inWrong) {
				continue
			}
			differs(f.topic, a, b)
		}
	}
}

// comparable reports whether a check can tell the two sides apart on a topic, and be put as a question.
func comparable(t topic, sides [2]map[topic]value, onBoth bool) bool {
	has := func(side int, k kind, l label) bool {
		_, ok := sides[side][topic{kind: k, label: l}]
		return ok
	}
	loser := label{player: t.player}
	switch spec := &kinds[t.kind]; {
	case spec.say == nil, spec.noZero && !onBoth:
		return false
	case t.kind != lostKind && (has(0, lostKind, loser) || has(1, lostKind, loser)):
		return false
	case t.kind == copyKeywordKind:
		return has(0, copiedKind, t.label) && has(1, copiedKind, t.label)
	case t.kind == someKeywordKind || t.kind == someQualityKind:
		return has(0, unlikeKind, t.label) && has(1, unlikeKind, t.label)
	case spec.ofObject && !onBoth && (t.zone == def.Battlefield || t.kind != countersKind):
		return has(0, describedKind, t.label) && has(1, describedKind, t.label)
	case spec.ofObject && !onBoth:
		return has(0, heldKind, t.label) && has(1, heldKind, t.label)
	}
	return true
}

func cheapest(contrasts []contrast) int {
	if len(contrasts) == 0 {
		return unseen
	}
	return slices.MinFunc(contrasts, func(a, b contrast) int { return cmp.Compare(a.cost, b.cost) }).cost
}
