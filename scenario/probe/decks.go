package probe

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// profile is what deck building needs to know of a card.
type profile struct {
	card    engine.FaceID
	place   int // among the dealer's cards
	fuss    int // grows with its cost and with its text
	printed engine.Characteristics
	colors  def.Colors // needed to cast it and to pay for its abilities
	lands   def.Colors // the basic land types that it mentions
	needs   def.Colors // in a commander's color identity
	land    bool
	wishes  bool
	energy  bool         // it gives energy
	friends [][]*profile // for each thing that it mentions, the cards that are such a thing
}

// A dealer builds decks around a few cards, with the lands to cast them and the cards that they care about.
type dealer struct {
	focus  []*profile
	spells [def.AllColors + 1][]*profile // by the colors that a deck has
	lands  []*profile
	basics [def.Colorless]engine.FaceID

	leaders  []leaders                    // nil unless the decks are for Commander
	allowing [def.AllColors + 1][]leaders // by the colors that a card needs
	ledBy    map[engine.FaceID][]leaders

	all      []*profile
	matching map[mention][]*profile
}

// newDealer sorts the cards that decks are made of. It can deal once it has a focus.
func newDealer(db *engine.DB, cards []engine.FaceID) *dealer {
	d := &dealer{all: make([]*profile, len(cards)), matching: map[mention][]*profile{}, ledBy: map[engine.FaceID][]leaders{}}
	for _, card := range slices.Backward(db.Cards()) {
		printed := db.Printed(card)
		for color := range def.Colorless {
			if printed.Supertypes&def.Basic != 0 && printed.HasSubtype(def.BasicLand(color)) {
				d.basics[color] = card
			}
		}
	}
	all := d.all
	for i, card := range cards {
		all[i] = profileOf(db, card)
		all[i].place = i
		if all[i].land {
			d.lands = append(d.lands, all[i])
			continue
		}
		for colors := range def.AllColors + 1 {
			if all[i].colors&^colors == 0 {
				d.spells[colors] = append(d.spells[colors], all[i])
			}
		}
	}
	return d
}

// focusOn sets the cards that decks are built around.
func (d *dealer) focusOn(db *engine.DB, focus ...engine.FaceID) *dealer {
	d.focus = nil
	for _, card := range focus {
		p := profileOf(db, card)
		for _, m := range mentions(db.Definition(card)) {
			if friends := d.matches(db, m); len(friends) > 0 {
				p.friends = append(p.friends, friends)
			}
		}
		d.focus = append(d.focus, p)
	}
	return d
}

// matches lists the cards that are what a mention speaks of. It must not be called once games are being dealt.
func (d *dealer) matches(db *engine.DB, m mention) []*profile {
	if _, done := d.matching[m]; !done {
		d.matching[m] = m.among(db, d.all)
	}
	return d.matching[m]
}

func walk(card *def.Card, visit func(*def.Node)) {
	for i := range card.Faces {
		for _, ability := range card.Faces[i].Abilities {
			ability.Walk(visit)
		}
	}
}

// fussOfMana is how many nodes count as much as one mana.
const fussOfMana = 3

func profileOf(db *engine.DB, card engine.FaceID) *profile {
	printed, definition := db.Printed(card), db.Definition(card)
	p := &profile{card: card, printed: printed, land: printed.Is(def.Land), needs: decks.Needs(definition)}
	for i := range definition.Faces {
		p.colors |= definition.Faces[i].Cost.Colors()
	}
	p.fuss = fussOfMana * int(definition.Faces[0].Cost.Value(0))
	walk(definition, func(n *def.Node) {
		p.fuss++
		n.Arg(def.RoleCost).Walk(func(part *def.Node) { p.colors |= part.Mana.Colors() })
		if color, basic := def.SubtypeOf(n.Text).Basic(); n.Op == def.OpSubtype && basic {
			p.lands |= color.Set()
		}
		p.wishes = p.wishes || n.Op == def.OpZone && def.Zone(n.N) == def.Sideboard
		p.energy = p.energy || n.Op == def.OpGetEnergy
	})
	return p
}

// A mention is a kind of card that an ability speaks of.
type mention struct {
	op      def.Op
	n       int32
	keyword def.Keyword
	text    string
}

func mentionOf(n *def.Node) mention {
	return mention{op: n.Op, n: n.N, keyword: def.KeywordOf(n), text: n.Text}
}

func mentions(card *def.Card) (list []mention) {
	walk(card, func(n *def.Node) {
		m := mentionOf(n)
		if n.IsMacro("crew", "saddle", "equip") {
			n = &def.Node{Op: def.OpType, N: int32(def.Creature)}
			m = mention{op: n.Op, n: n.N}
		}
		switch n.Op {
		case def.OpCrews:
			m = mention{op: def.OpKeyword, keyword: def.Keyword{Macro: def.MacroNamed("crew", def.KindAbility)}}
		case def.OpSaddles:
			m = mention{op: def.OpKeyword, keyword: def.Keyword{Macro: def.MacroNamed("saddle", def.KindAbility)}}
		case def.OpState: // most watch for something to be gone
			m = mention{op: def.OpDestroy}
		case def.MacroNamed("madness", def.KindAbility):
			m = mention{op: def.OpDiscard}
		case def.OpColor, def.OpType, def.OpSupertype, def.OpSubtype, def.OpKeyword, def.OpName, def.OpCostEnergy:
		default:
			return
		}
		if !slices.Contains(list, m) {
			list = append(list, m)
		}
	})
	return list
}

func (m mention) among(db *engine.DB, all []*profile) (cards []*profile) {
	subtype := def.SubtypeOf(m.text)
	for _, p := range all {
		if m.op == def.OpSubtype && p.printed.HasSubtype(subtype) || m.op != def.OpSubtype && m.fits(db, p) {
			cards = append(cards, p)
		}
	}
	return cards
}

func (m mention) fits(db *engine.DB, p *profile) (fits bool) {
	switch printed := &p.printed; m.op {
	case def.OpColor:
		return printed.Colors.Has(def.ManaType(m.n))
	case def.OpType:
		return printed.Is(def.Types(m.n))
	case def.OpSupertype:
		return printed.Supertypes&def.Supertypes(m.n) != 0
	case def.OpKeyword:
		return slices.ContainsFunc(db.Definition(p.card).Faces[0].Abilities, func(a *def.Node) bool { return def.KeywordOf(a) == m.keyword })
	case def.OpName:
		return db.Name(p.card) == m.text
	case def.OpDestroy:
		walk(db.Definition(p.card), func(n *def.Node) { fits = fits || n.Op == def.OpDestroy })
		return fits && slices.Contains(mentions(db.Definition(p.card)), mention{op: def.OpType, n: int32(def.Land)})
	case def.OpDiscard:
		walk(db.Definition(p.card), func(n *def.Node) { fits = fits || n.Op == def.OpDiscard || n.Op == def.OpCostDiscard })
		return fits
	}
	return p.energy
}

// The make-up of a deck of 40 cards.
const (
	focusCopies  = 4
	friendCopies = 2
	ownFriends   = 3
	otherFriends = 2
	deckSpells   = 23
	deckLands    = 17
	extraLands   = 9 // for a long game
	oddLands     = 3
	wishCards    = 8
	mostColors   = 3
)

func oneOf[T any](dice *rand.Rand, list []T) T { return list[dice.IntN(len(list))] }

// deal fills the decks. The first is built around the card whose turn it is, so that every card gets its share of games.
func (d *dealer) deal(into []engine.Deck, dice *rand.Rand, turn int, long bool) {
	stars := [engine.MaxPlayers]*profile{d.focus[turn%len(d.focus)]}
	for seat := 1; seat < len(into); seat++ {
		stars[seat] = oneOf(dice, d.focus)
	}
	for seat := range into {
		b := builder{dealer: d, dice: dice, deck: engine.Deck{Main: into[seat].Main[:0], Sideboard: into[seat].Sideboard[:0]}}
		if star, opposing := stars[seat], stars[(seat+1)%len(into)]; d.leaders == nil {
			b.build(star, opposing, long)
		} else {
			b.buildCommander(star, opposing, long)
		}
		into[seat] = b.deck
	}
}

type builder struct {
	*dealer
	dice   *rand.Rand
	deck   engine.Deck
	colors def.Colors
	wishes bool
}

func (b *builder) add(p *profile, copies int) {
	b.colors, b.wishes = b.colors|p.colors, b.wishes || p.wishes
	for range copies {
		b.deck.Main = append(b.deck.Main, p.card)
	}
}

func colorCount(c def.Colors) int { return bits.OnesCount8(uint8(c)) }

func (b *builder) befriend(star *profile, count int) {
	for tries := 4 * count; tries > 0 && count > 0 && len(star.friends) > 0; tries-- {
		if p := oneOf(b.dice, oneOf(b.dice, star.friends)); p.colors&^b.colors == 0 || colorCount(b.colors|p.colors) < mostColors {
			b.add(p, friendCopies)
			count--
		}
	}
}

func (b *builder) build(star, opposing *profile, long bool) {
	b.add(star, focusCopies)
	b.befriend(opposing, otherFriends/2)
	b.befriend(star, ownFriends)
	b.befriend(opposing, otherFriends/2)
	if b.colors == 0 || colorCount(b.colors) == 1 && b.dice.IntN(2) == 0 {
		b.colors |= def.ManaType(b.dice.IntN(int(def.Colorless))).Set()
	}
	if spells := b.spells[b.colors]; len(spells) > 0 {
		for len(b.deck.Main) < deckSpells {
			b.add(oneOf(b.dice, spells), 1)
		}
		for b.wishes && len(b.deck.Sideboard) < wishCards {
			b.deck.Sideboard = append(b.deck.Sideboard, oneOf(b.dice, spells).card)
		}
	}
	size := len(b.deck.Main) + deckLands
	if long {
		size += extraLands
	}
	needed := b.colors
	for n := b.dice.IntN(oddLands + 1); n > 0 && len(b.lands) > 0; n-- {
		b.add(oneOf(b.dice, b.lands), 1)
	}
	// Each round has every color that is needed, and the first two also the land types that the cards mention.
	for round := 0; round < size && len(b.deck.Main) < size; round++ {
		for color, basic := range b.basics {
			if t := def.ManaType(color); basic != 0 && (needed.Has(t) || round < 2 && (star.lands|opposing.lands).Has(t)) {
				b.deck.Main = append(b.deck.Main, basic)
			}
		}
	}
	slices.Sort(b.deck.Main)
}
