package lang

import (
	"iter"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// Op says which phrase a Command came from, and so which of its fields have a meaning.
type Op uint8

// The facts, which Given sets and Then checks.
const (
	ItIsStep Op = iota + 1
	ItIsTurn
	ItIsDaytime
	HasLife
	HasEnergy
	HasPoison
	PlayerHasCounters
	PlayerIsDesignated
	Controls
	HasCards
	HasCount
	HasOnTop
	LibraryIs
	HasMana
	PlayedLands
	PlayersAre
	IsCommanderGame
	IsCommander
	HasCast
	HasCommanderDamage
	Loses
	IsInGame
	IsTapped
	IsUntapped
	IsSummoningSick
	HasDamage
	IsDesignatedBy
	HasCounters
	IsAttachedTo
	IsProtectedBy
	IsLevel
	IsUnlocked
	IsLocked
	IsOwnedBy
)

// What only Given says.
const (
	UseSetup Op = iota + IsOwnedBy + 1
	SetPosition
	SetSeed
	NewGame
	NewGameOf
	WillAnswer
	RandomPick
	SetQuality
	StartTurn
	NextFlip
	NextRoll
	DefineCard
)

// The actions.
const (
	Cast Op = iota + DefineCard + 1
	Activate
	PlayLand
	TapFor
	Crew
	Saddle
	Equip
	Special
	Use
	TurnFaceUp
	Unlock
	Attack
	AttackInBand
	DeclineAttack
	Block
	DeclineBlock
	Pass
	Concede
	Answer
	Pay
	ResolveTop
	ResolveStack
	AdvanceTo
	AdvanceToTurn
	EndCombat
	EndTurn
	MakeChoices
	PlayAtRandom
)

// The checks.
const (
	IsSize Op = iota + PlayAtRandom + 1
	HasBaseSize
	HasKeyword
	HasNoCounters
	HasManaValue
	HasAbilities
	PlayerHasKeyword
	ControlsCount
	StackHas
	IsAttacking
	IsQuality
	StackIs
	HasPriority
	IsAsked
	AskedOptions
	DecidesFor
	WasAsked
	Triggered
	WasRevealed
	LookedAt
	WasShuffled
	CanSee
	Wins
	IsDraw
	IsOver
	PositionIs
	InvariantsHold
	LogMatches
)

// Span is a range of bytes of a step's text.
type Span struct{ Start, End int }

// Command is one parsed step.
type Command struct {
	Op     Op
	Not    bool // the check is negated; with Trial, it says "cannot"
	One    bool // the check is of at least one object that the name fits
	Trial  bool // a Then that tries the action on a copy of the game
	Player engine.Player
	Other  engine.Player // a second player
	Object Item
	Second Item // a second object or a player
	List   []Item
	Cards  []Cards
	N      int32
	Lower  int32 // a toughness, where N is the power
	Seed   uint64
	Step   def.Step
	Zone   def.Zone
	Mana   def.Mana
	Reason engine.Reason
	Ending engine.Ending
	Cause  Word   // "timing", "cost", "target", "restriction" or empty
	Words  []Word // a keyword, qualities, a kind of counter, or the names of files or players
	Clauses
}

// Clauses is what a cast or an activation announces.
type Clauses struct {
	Keyword Way  // whose ability or special action is used
	Free    bool // without paying its mana cost
	Using   []Way
	Life    Item // what "paying with" names beside its objects, if its Kind is set
	X       []Item
	Modes   []Item
	Targets [][]Item // one group for each "then"; an empty one is "nothing"
	PayWith []Item
}

// Word is a word or a quoted string that the parser cannot judge by itself.
type Word struct {
	Text string
	Key  string // Text, folded
	Span Span
}

// ItemKind is what an Item stands for.
type ItemKind uint8

// The kinds of item.
const (
	ObjectItem ItemKind = iota + 1 // anything in quotes
	PlayerItem
	NumberItem
	WordItem // such as yes, keep or red
)

// Tapping is what a name says about being tapped.
type Tapping uint8

// The values of Tapping.
const (
	Either Tapping = iota
	Tapped
	Untapped
)

// Admits reports whether a permanent that is or is not tapped fits.
func (t Tapping) Admits(tapped bool) bool { return t == Either || tapped == (t == Tapped) }

// Item is an object, a player, a number or a word.
type Item struct {
	Word
	Kind    ItemKind
	Player  engine.Player // the player, or whose object it is, or engine.NoPlayer
	Zone    def.Zone      // Nowhere unless one is named
	Tapping Tapping
	Copying Copying
	Share   bool  // written as "N to …"
	N       int32 // the number, or the share
	Ability int   // from "ability N of"
}

// Copying is what a name says about being a copy.
type Copying uint8

// The values of Copying.
const (
	CopyOrNot Copying = iota
	TheCopy
	TheOriginal
)

// Named is the item for the object with this name, whoever has it and wherever it is.
func Named(name Word) Item { return Item{Word: name, Kind: ObjectItem, Player: engine.NoPlayer} }

// Format writes the item as a step would.
func (it *Item) Format(players []string) string {
	var b strings.Builder
	if it.Share {
		b.WriteString(strconv.Itoa(int(it.N)) + " to ")
	}
	switch it.Kind {
	case PlayerItem:
		return b.String() + players[it.Player]
	case NumberItem:
		return strconv.Itoa(int(it.N))
	case WordItem:
		return it.Text
	}
	if it.Ability > 0 {
		b.WriteString("ability " + strconv.Itoa(it.Ability) + " of ")
	}
	b.WriteString([...]string{"", "the copy of ", "the original "}[it.Copying])
	if it.Player != engine.NoPlayer {
		b.WriteString(players[it.Player] + "'s ")
	}
	b.WriteString([...]string{"", "tapped ", "untapped "}[it.Tapping] + text.Quote(it.Text))
	if it.Zone != def.Nowhere {
		b.WriteString(" " + Where(it.Zone))
	}
	return b.String()
}

// FormatList writes items as a step would.
func FormatList(items []Item, players []string) string {
	if len(items) == 0 {
		return "nothing"
	}
	parts := make([]string, len(items))
	for i := range items {
		parts[i] = items[i].Format(players)
	}
	return strings.Join(parts, ", ")
}

// Where is a zone with its preposition.
func Where(zone def.Zone) string {
	if zone == def.Battlefield || zone == def.Stack {
		return "on the " + zone.String()
	}
	if zone == def.Command {
		return "in the command zone"
	}
	return "in " + zone.String()
}

// Cards is one item of a CARDS list.
type Cards struct {
	Item
	Count   int  // 1 if none is written
	Counted bool // a number, or "no", is written
	Alias   Word
}

// Items yields every item of the command but its Cards.
func (c *Command) Items() iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		if c.Object.Kind != 0 && !yield(&c.Object) || c.Second.Kind != 0 && !yield(&c.Second) {
			return
		}
		for i := range c.Using {
			if source := &c.Using[i].Source; source.Kind != 0 && !yield(source) {
				return
			}
		}
		for _, list := range append([][]Item{c.List, c.PayWith}, c.Targets...) {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// describesObject reports whether a check of this kind says something of its first object, so that "one" may come before that.
func (op Op) describesObject() bool {
	switch op {
	case IsTapped, IsUntapped, IsProtectedBy, IsLevel, IsUnlocked, IsLocked,
		IsSummoningSick, HasDamage, IsDesignatedBy, HasCounters, IsAttachedTo, IsOwnedBy, IsCommander, IsSize, HasBaseSize, HasKeyword, HasNoCounters,
		HasManaValue, HasAbilities, IsAttacking, IsQuality, Triggered, WasRevealed, LookedAt, CanSee:
		return true
	}
	return false
}

// TakesDoc reports whether the step needs a doc string.
func (c *Command) TakesDoc() bool {
	return c.Op == SetPosition || c.Op == PositionIs || c.Op == DefineCard || c.Op == NewGameOf || c.Op == MakeChoices
}
