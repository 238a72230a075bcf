package probe

import (
	"math/rand/v2"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// A cue is one ability that games are staged for.
type cue struct {
	face  engine.FaceID
	needs *needs
	rest  []*needs // of the card's other abilities, which may have to run first
}

// A director builds positions in which abilities have what they need. Goroutines may share it.
type director struct {
	*dealer
	db        *engine.DB
	cues      []cue
	creatures []*profile
	legends   []*profile
}

// newDirector has a cue for each ability of the dealer's focus that is wanted.
func newDirector(db *engine.DB, d *dealer, wanted func(face string, number int) bool) *director {
	r := newReader(db, d)
	dir := &director{dealer: d, db: db, creatures: d.matches(db, mention{op: def.OpType, n: int32(def.Creature)})}
	dir.legends = shared(dir.creatures, d.matches(db, mention{op: def.OpSupertype, n: int32(def.Legendary)}))
	for _, star := range d.focus {
		var all []*needs
		first := len(dir.cues)
		for i, id := range db.Faces(star.card) {
			face := &db.Definition(star.card).Faces[i]
			for n, ability := range face.Abilities {
				all = append(all, r.read(face, ability))
				if wanted == nil || wanted(face.Name, n+1) {
					dir.cues = append(dir.cues, cue{face: id, needs: all[len(all)-1]})
				}
			}
		}
		for i := first; i < len(dir.cues); i++ {
			dir.cues[i].rest = all
		}
	}
	return dir
}

// The make-up of a staged game.
const (
	stagedRounds   = 3 // of turns, after which it stops
	openingRounds  = 8 // the same, for one that begins with decks
	stagedLibrary  = 12
	mostOfEachLand = 4
	mostPlaced     = 24 // for one role, outside a library
	mostInLibrary  = 250
	mostDrafts     = 20
	mostCompared   = 12 // cards of which the plainest is taken
)

// stage plans a game for the cue whose turn it is. If it finds no stable position, the game begins with the decks that were dealt.
func (d *director) stage(into *plan, turn int) {
	c, seats := &d.cues[turn%len(d.cues)], len(into.setup.Decks)
	into.lastTurn = int32(openingRounds * seats)
	if c.needs.zone == def.Sideboard {
		into.setup.Decks[0] = d.landsBeside(c.face)
		return
	}
	for range mostDrafts {
		if pos := d.draft(c, into.dice, seats); d.isStable(pos, &into.scratch) {
			into.start, into.lastTurn = pos, pos.Turn+int32(stagedRounds*seats)
			return
		}
	}
}

// landsBeside is a deck for a card that works from outside the game. Lands alone meet what most ask of a deck.
func (d *director) landsBeside(card engine.FaceID) (deck engine.Deck) {
	const ofEach = 16
	for _, basic := range d.basics {
		if basic != 0 {
			deck.Main = append(deck.Main, slices.Repeat([]engine.FaceID{basic}, ofEach)...)
		}
	}
	deck.Sideboard = []engine.FaceID{card}
	return deck
}

// isStable is also true of a position that makes the engine panic, so that its game reports that.
func (d *director) isStable(pos *engine.Position, scratch *engine.State) bool {
	stable := true
	if invariant.Guard(func() error {
		stable = engine.SetPosition(scratch, d.db, pos) == nil
		return nil
	}) != nil {
		*scratch = engine.State{}
	}
	return stable
}

// A draft is a position under way. The cue's card is the first seat's.
type draft struct {
	*director
	engine.Position
	dice *rand.Rand
}

func (d *director) draft(c *cue, dice *rand.Rand, seats int) *engine.Position {
	p := &draft{director: d, dice: dice}
	p.Players, p.Seed = make([]engine.PlayerPosition, seats), dice.Uint64()
	p.Active = p.seatOf(def.OpPlayer)
	p.Turn = int32(2*seats) + int32(p.Active) + 1
	p.Commander = c.needs.commanders || slices.ContainsFunc(c.rest, func(n *needs) bool { return n.commanders && p.half() })
	for seat := range engine.Player(seats) {
		p.furnish(seat)
	}
	star := p.placeStar(c)
	p.provide(c.needs, star)
	for _, other := range c.rest {
		if other != c.needs && dice.IntN(len(c.rest)) == 0 {
			p.provide(other, star)
		}
	}
	for seat := range engine.Player(seats) {
		p.giveCommander(seat)
		p.fillLibrary(seat)
	}
	return &p.Position
}

func (p *draft) half() bool { return p.dice.IntN(2) == 0 }

// seatOf picks a seat for a side. Where either will do, it is the first half the time.
func (p *draft) seatOf(side def.Op) engine.Player {
	if side == def.OpYou || side != def.OpOpponent && p.half() {
		return 0
	}
	return engine.Player(1 + p.dice.IntN(len(p.Players)-1))
}

// plainOf leans towards the cards that cost and say least.
func (p *draft) plainOf(cards []*profile) *profile {
	best := oneOf(p.dice, cards)
	for range p.dice.IntN(mostCompared) {
		if other := oneOf(p.dice, cards); other.fuss < best.fuss {
			best = other
		}
	}
	return best
}

// amount is a small number, or one that the ability has.
func (p *draft) amount(n *needs) int32 {
	if len(n.numbers) > 0 && p.dice.IntN(4) > 0 {
		return oneOf(p.dice, n.numbers) + int32(p.dice.IntN(3)/2)
	}
	return 1 + int32(p.dice.IntN(4))
}

// put adds an object, and returns its index. A card that can't simply stand on the battlefield goes to the hand.
func (p *draft) put(face engine.FaceID, seat engine.Player, zone def.Zone) int {
	printed := p.db.Printed(face)
	if zone == def.Stack || zone == def.Battlefield && (!printed.Is(def.PermanentTypes) || printed.HasSubtype(def.Aura)) {
		zone = def.Hand
	}
	p.Objects = append(p.Objects, engine.Placement{Face: face, Zone: zone, Owner: seat, Controller: seat})
	return len(p.Objects) - 1
}

func (p *draft) crown(index int) {
	p.Commander = true
	p.Commanders = append(p.Commanders, engine.Commander{Identity: engine.Identity(index + 1), Owner: p.Objects[index].Owner})
}

// furnish gives a player life, lands of every color and a few creatures.
func (p *draft) furnish(seat engine.Player) {
	p.Players[seat].Life = engine.StartingLife(p.Commander)
	for range 2 + p.dice.IntN(mostOfEachLand-1) {
		for _, basic := range p.basics {
			if basic != 0 {
				p.put(basic, seat, def.Battlefield)
			}
		}
	}
	for n := p.dice.IntN(3); n > 0 && len(p.creatures) > 0; n-- {
		p.put(p.plainOf(p.creatures).card, seat, def.Battlefield)
	}
}

// placeStar puts the cue's card where its ability works, or where it can be cast from.
func (p *draft) placeStar(c *cue) int {
	card, zone := p.db.CardOf(c.face), c.needs.zone
	if zone != def.Command && p.dice.IntN(3) == 0 {
		zone = def.Hand
	}
	if zone == def.Battlefield && p.dice.IntN(4) > 0 {
		card = c.face
	}
	star := p.put(card, 0, zone)
	if zone == def.Command {
		p.crown(star)
	}
	return star
}

// provide gives an ability most of what it needs, and leaves out some, which may be what it wants gone.
func (p *draft) provide(n *needs, star int) {
	for i := range n.roles {
		if p.dice.IntN(4) > 0 {
			p.fill(&n.roles[i], n)
		}
	}
	for _, cards := range n.helpers {
		if p.dice.IntN(len(n.helpers)) < 2 {
			p.addHelper(p.plainOf(cards))
		}
	}
	for _, kind := range n.counters {
		p.giveCounters(engine.CounterCount{Kind: kind, N: p.amount(n)}, &p.Objects[star])
	}
	for _, kind := range n.designations {
		if p.half() {
			p.designate(kind, &p.Objects[star])
		}
	}
	if n.life && p.half() {
		p.Players[p.seatOf(def.OpPlayer)].Life = p.amount(n)
	}
}

func (p *draft) fill(part *role, n *needs) {
	if part.commander || part.zone == def.Command || part.zone == def.Sideboard {
		return
	}
	seat, cast, count := p.seatOf(part.side), oneOf(p.dice, part.cast), min(p.amount(n), mostInLibrary)
	if part.zone != def.Library {
		count = min(count, mostPlaced)
	}
	what, alike := p.plainOf(cast), p.half()
	for range count {
		o := &p.Objects[p.put(what.card, seat, part.zone)]
		if o.FaceDown = part.faceDown && o.Zone == def.Battlefield; !alike || what.printed.Supertypes&def.Legendary != 0 {
			what = p.plainOf(cast)
		}
	}
}

func (p *draft) addHelper(helper *profile) {
	seat := p.seatOf(def.OpPlayer)
	if p.half() {
		p.put(helper.card, seat, def.Battlefield)
	}
	for range 1 + p.dice.IntN(4) {
		p.put(helper.card, seat, def.Hand)
	}
}

func (p *draft) giveCounters(c engine.CounterCount, star *engine.Placement) {
	switch player := &p.Players[p.seatOf(def.OpPlayer)]; {
	case c.Kind == def.Poison:
		player.Poison = c.N
	case c.Kind == def.Energy:
		player.Energy = c.N
	case star.Zone == def.Battlefield && len(star.Counters) == 0 && p.half():
		star.Counters = []engine.CounterCount{c}
	}
}

// designate gives a designation that has no number, and belongs to no one who gave it.
func (p *draft) designate(kind def.Designation, star *engine.Placement) {
	switch spec, given := kind.Spec(), []engine.Designation{{Kind: kind}}; {
	case spec.Most > 0 || spec.Personal:
	case spec.On == def.People:
		p.Players[0].Designations = given
	case spec.On == def.Permanents && star.Zone == def.Battlefield:
		star.Designations = given
	}
}

func (p *draft) giveCommander(seat engine.Player) {
	led := slices.ContainsFunc(p.Commanders, func(c engine.Commander) bool { return c.Owner == seat })
	if p.Commander && !led && len(p.legends) > 0 {
		p.crown(p.put(p.plainOf(p.legends).card, seat, oneOf(p.dice, []def.Zone{def.Command, def.Battlefield})))
	}
}

// fillLibrary adds more of the cards that are in the position, whoever has them.
func (p *draft) fillLibrary(seat engine.Player) {
	cards := slices.DeleteFunc(slices.Clone(p.Objects), func(o engine.Placement) bool {
		printed := p.db.Printed(o.Face)
		return p.db.ByID[o.Face].Kind != engine.KindCard || o.Zone == def.Library || printed.Supertypes&def.Basic != 0 && p.dice.IntN(8) > 0
	})
	for n := 0; n < stagedLibrary && len(cards) > 0; n++ {
		p.put(p.db.CardOf(oneOf(p.dice, cards).Face), seat, def.Library)
	}
}
