package anyblock

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A gameCase is everything about one random game.
type gameCase struct {
	seed     uint64      // of the shuffles and the players' choices
	built    []*def.Card // the random cards
	seats    int
	copies   []cardCopy
	dealt    bool // the copies are their owners' decks, and not a position
	settings engine.Settings
}

// A cardCopy is one physical card.
type cardCopy struct {
	name  string
	owner engine.Player
	zone  def.Zone
}

var builtNames = []string{"Alpha", "Beta", "Gamma", "Delta", "Epsilon"}

var (
	lands     = []string{"Tropical Island", "Badlands", "Savannah", "Forest", "Underground Sea"}
	creatures = []string{"Grizzly Bears", "Llanowar Elves", "Hill Giant", "Wall of Wood", "Serra Angel"}
	tricks    = []string{"Lightning Bolt", "Giant Growth", "Unsummon", "Counterspell", "Clone", "Healing Salve", "Control Magic", "Disenchant"}
)

var shipped = sync.OnceValue(func() []*def.Card { return cards.Builtin().WrittenCards() })

var shippedByName = sync.OnceValue(func() map[string]*def.Card {
	byName := map[string]*def.Card{}
	for _, card := range shipped() {
		byName[card.Name()] = card
	}
	return byName
})

// caseOf builds the case of a seed. Consecutive seeds take every node into focus in turn.
func caseOf(seed uint64) *gameCase {
	b := builder{Rand: rand.New(rand.NewPCG(seed, def.Mix(seed))), names: slices.Concat(builtNames, creatures[:1])}
	c := &gameCase{seed: seed, seats: pick(b.Rand, []int{2, 2, 2, 3, 4}), dealt: b.oneIn(10),
		settings: engine.Settings{SkipForced: !b.oneIn(4), AutoMana: b.oneIn(2), OrderGraveyards: b.oneIn(6), Discreet: b.oneIn(8)}}
	ops := writable()
	for i, name := range builtNames {
		card := b.card(name, ops[(seed*uint64(len(builtNames))+uint64(i))%uint64(len(ops))])
		c.built = append(c.built, card)
		for _, zone := range [...]def.Zone{def.Battlefield, def.Hand, pick(b.Rand, []def.Zone{def.Battlefield, def.Hand, def.Graveyard, def.Library, def.Exile})} {
			if zone == def.Battlefield && card.Faces[0].Types&def.PermanentTypes == 0 {
				zone = def.Hand
			}
			c.copies = append(c.copies, cardCopy{card.Name(), engine.Player(b.IntN(c.seats)), zone})
		}
	}
	for p := range engine.Player(c.seats) {
		give := func(count int, zone def.Zone, names ...string) {
			for range count {
				c.copies = append(c.copies, cardCopy{pick(b.Rand, names), p, zone})
			}
		}
		give(3, def.Battlefield, lands...)
		give(1, def.Battlefield, creatures...)
		give(1, def.Hand, tricks...)
		give(1, pick(b.Rand, []def.Zone{def.Hand, def.Battlefield}), pick(b.Rand, shipped()).Name())
		give(1, def.Graveyard, creatures...)
		give(6, def.Library, slices.Concat(lands, creatures, tricks)...)
	}
	return c
}

// pool compiles the case's cards from their printed blocks, so that what a failure shows is what was played.
func (c *gameCase) pool() (*engine.DB, error) {
	all, err := load(blocksOf(c.built))
	if err != nil {
		return nil, err
	}
	for _, held := range c.copies {
		if card := shippedByName()[held.name]; card != nil && !slices.Contains(all, card) {
			all = append(all, card)
		}
	}
	return engine.NewDB(all)
}

func (c *gameCase) start(db *engine.DB) (*engine.State, error) {
	s := &engine.State{Settings: c.settings}
	if c.dealt {
		setup := engine.Setup{Seed: c.seed, Decks: make([]engine.Deck, c.seats)}
		for _, held := range c.copies {
			face, _ := db.Lookup(held.name)
			setup.Decks[held.owner].Main = append(setup.Decks[held.owner].Main, face)
		}
		return s, engine.Start(s, db, &setup)
	}
	pos := engine.Position{Turn: 3, Step: def.StepUpkeep, Seed: c.seed, Players: slices.Repeat([]engine.PlayerPosition{{Life: 20, Energy: 2}}, c.seats)}
	for _, held := range c.copies {
		face, _ := db.Lookup(held.name)
		if held.zone == def.Battlefield && db.Printed(face).Types&def.PermanentTypes == 0 {
			held.zone = def.Hand
		}
		pos.Objects = append(pos.Objects, engine.Placement{Face: face, Zone: held.zone, Owner: held.owner, Controller: held.owner})
	}
	// What can't stay on the battlefield starts in its owner's hand.
	for {
		err := engine.SetPosition(s, db, &pos)
		unstable, ok := errors.AsType[*engine.UnstableError](err)
		if !ok || unstable.Identity == 0 || pos.Objects[unstable.Identity-1].Zone != def.Battlefield {
			return s, err
		}
		pos.Objects[unstable.Identity-1].Zone = def.Hand
	}
}

func (c *gameCase) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s%d seats, %+v\n", blocksOf(c.built), c.seats, c.settings)
	for _, held := range c.copies {
		place := held.zone.String()
		if c.dealt {
			place = "deck"
		}
		fmt.Fprintf(&text, "P%d %s: %s; ", held.owner, place, held.name)
	}
	return text.String()
}
