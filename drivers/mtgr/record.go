// Package mtgr reads, writes, checks and summarizes match records: a match as one of its players saw it.
// docs/match-records.md defines the format.
package mtgr

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Format is the value of the Format header.
const Format = "manaproof mtgr 1"

// Record is a match, or one game of a match by itself.
type Record struct {
	Heading
	// BestOf is 0 for a game by itself, which has no match header.
	BestOf int
	Games  []*Game

	file string
}

// Heading is the headers that a match and each of its games have.
type Heading struct {
	Perspective engine.Player
	Players     []string // the name at each seat
	Result      Outcome
	// Extra is the headers that the format doesn't define, in order.
	Extra []Header

	line int
}

// Header is a key and its value.
type Header struct{ Key, Value string }

// Game is one game.
type Game struct {
	Heading
	Number  int
	Chooser engine.Player
	Choice  Choice
	Reason  Reason
	// List is the perspective player's cards, or nil if they are unknown.
	List *List
	// Cards is the card table. The instance with id N is Cards[N-1].
	Cards []Instance
	Steps []Step
}

// Choice is what the chooser chose (CR 103.1).
type Choice string

// The choices. With three or more players, the seat of another who is to start stands for Draw. NoChoice is for a game that ended before it was made.
const (
	Play     Choice = "play"
	Draw     Choice = "draw"
	NoChoice Choice = "none"
)

// Starter is who took the first turn, or engine.NoPlayer.
func (g *Game) Starter() engine.Player {
	switch g.Choice {
	case Play:
		return g.Chooser
	case Draw:
		return otherOfTwo(g.Chooser)
	}
	return Outcome(g.Choice).Winner()
}

func otherOfTwo(p engine.Player) engine.Player { return p ^ 1 }

// multiplayer reports whether there are more than two players (CR 800.1).
func (h *Heading) multiplayer() bool { return len(h.Players) > gamelog.LeastPlayers }

// opponents lists the seats but the perspective player's.
func (h *Heading) opponents() (seats []engine.Player) {
	for p := range engine.Player(len(h.Players)) {
		if p != h.Perspective {
			seats = append(seats, p)
		}
	}
	return seats
}

// List is a main deck, a sideboard and, in a Commander game, the commanders.
type List struct{ Main, Sideboard, Commanders []Copies }

// Copies is so many cards of one name.
type Copies struct {
	Count int
	Name  string
}

// ListOf is a deck with each name once, in alphabetical order.
func ListOf(d *deck.Deck) *List {
	merged := func(entries []deck.Entry) []Copies {
		counts := tally{}
		for _, e := range entries {
			counts[e.Name] += e.Count
		}
		return counts.positive()
	}
	main, sideboard := d.WithoutCommanders()
	return &List{merged(main), merged(sideboard), merged(d.Commanders)}
}

// A tally is a number for each name.
type tally map[string]int

func (t tally) add(sign int, lists ...[]Copies) tally {
	for _, c := range slices.Concat(lists...) {
		t[c.Name] += sign * c.Count
	}
	return t
}

func (t tally) positive() (list []Copies) {
	for name, count := range t {
		if count > 0 {
			list = append(list, Copies{count, name})
		}
	}
	slices.SortFunc(list, func(a, b Copies) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

// surplus is what a has more of than b.
func surplus(a, b []Copies) []Copies { return tally{}.add(1, a).add(-1, b).positive() }

// Instance is a row of the card table: one object that the perspective player could identify.
type Instance struct {
	Kind   engine.ObjectKind
	Player engine.Player // who had it when it first appeared
	Name   string

	line int
}

// Step is the events of one step.
type Step struct {
	Turn   int32         // 0 for the opening hands, which have no Active player or Step
	Active engine.Player // the player whose turn it is
	Step   def.Step
	Events []Event

	line int
}

// Event is one line of a game: a subject, a verb, and whatever else applies.
type Event struct {
	Subject Ref
	Verb    string
	Object  Ref
	Amount  int32
	// Outside is where a card was before it arrived from outside the game, which is no zone (CR 400.11).
	Outside  string
	From, To def.Zone
	Cause    string
	By       Ref
	With     []Ref
	Note     string

	line int
}

// refs lists what an event mentions, in the order written.
func (e *Event) refs() []Ref { return append([]Ref{e.Subject, e.Object, e.By}, e.With...) }

// Ref is an instance id if it is positive, or else one of the constants or a PlayerRef.
type Ref int32

// The Refs that are no instance or player.
const (
	Nothing Ref = 0
	Hidden  Ref = -1 // an object that the perspective player could not identify
)

// PlayerRef stands for a player.
func PlayerRef(p engine.Player) Ref { return Hidden - 1 - Ref(p) }

// Player is the player that r stands for, if it stands for one.
func (r Ref) Player() (engine.Player, bool) { return engine.Player(Hidden - 1 - r), r < Hidden }
