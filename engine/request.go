package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Reason is what a Request asks for.
type Reason uint8

// The reasons, each with the form and the options that it comes with.
const (
	Priority       Reason = iota + 1 // one of OptPass (always first), OptPlayLand, OptCast, OptActivate, OptMana, OptSpecial
	Attackers                        // Series of OptAttack; asked even if nothing can attack
	Bands                            // Series of OptObject, one decision for each band; OptDone at once declares no more
	Blockers                         // Series of OptBlock; asked even if nothing can block
	PayMana                          // one of OptPayPool, OptPayAuto, OptMana, OptSpecial, OptConvoke, OptSpend; asked until it is paid
	Target                           // Set of OptObject for each slot; a Series, in the old order, for new targets
	Mode                             // Set of OptNumber, from 1
	XValue                           // one OptNumber
	Number                           // one OptNumber
	May                              // one of OptYes, OptNo; only OptNo if it is impossible
	Sacrifice                        // Set of OptObject
	Discard                          // Set of OptObject
	Cost                             // Set of OptObject, or a Series where a total matters
	Search                           // Set of OptObject, or a Series where names must differ
	Scry                             // Set of OptObject
	Choose                           // Set of OptObject, or a Series where picks limit each other
	Color                            // one OptColor; a Series of the old and the new to change text
	Type                             // one OptSubtype or OptCounter; a Series of the old and the new to change text
	Name                             // one OptName
	Divide                           // Shares
	CombatDamage                     // Shares, with the creature as Source
	OrderTriggers                    // Series of every OptTrigger, the first to resolve first
	OrderCards                       // Series of every OptObject, top first; for the battlefield, the earliest timestamp first
	Replacement                      // one OptEffect
	StartingPlayer                   // one OptObject
	MulliganKeep                     // one of OptKeep, OptMulligan
	MulliganBottom                   // Set of OptObject; the last picked ends lowest
	OptionalCost                     // one OptNumber: how often an optional cost is paid, or how many symbols are paid with life or the like; see AskedTerm
	Surveil                          // Set of OptObject
	ReasonLimit
)

var reasonNames = [ReasonLimit]string{"", "priority", "attackers", "bands", "blockers", "pay-mana", "target", "mode", "x-value", "number",
	"may", "sacrifice", "discard", "cost", "search", "scry", "choose", "color", "type", "name", "divide", "combat-damage",
	"order-triggers", "order-cards", "replacement", "starting-player", "mulligan-keep", "mulligan-bottom", "optional-cost", "surveil"}

func (r Reason) String() string { return reasonNames[r] }

// ParseReason is the inverse of String.
func ParseReason(name string) (Reason, bool) {
	i := slices.Index(reasonNames[:], name)
	return Reason(max(i, 0)), i > 0
}

// Form is how one decision is laid out as Requests.
type Form uint8

// The forms.
const (
	// Set is a whole decision in one Request.
	Set Form = iota
	// Series takes one pick for each Request. It ends with OptDone, which is offered (first) whenever the picks so
	// far are a legal answer, or else by itself when it needs no more.
	Series
	// Shares has one Request for each of Among, in order, for the OptNumber that Subject gets out of Total.
	Shares
)

// OptionKind says which of an Option's fields have a meaning.
type OptionKind uint8

// The kinds of option.
const (
	OptPass     OptionKind = iota + 1
	OptPlayLand            // Object, with FaceID N
	OptCast                // Object, with FaceID N; Way is 0 for its mana cost, 1 for none, and more for a way that Terms describes
	OptActivate            // ability number N of Object, from 1
	OptMana                // mana ability number N of Object; in PayMana, Way counts from 1 in ManaWays
	OptSpecial             // special action number N, from 0, of those that Object allows or allowed
	OptPayPool             // pay the rest from the pool
	OptPayAuto             // pay the rest from the pool, then from sources that only need tapping
	OptConvoke             // tap Object, or exile it from the graveyard, for mana symbol N; def.Symbols stands for generic mana
	OptSpend               // spend one pooled mana of ManaType N from source Object now
	OptAttack              // Object attacks Other
	OptBlock               // Object blocks Other
	OptDone
	OptObject // Object, which may be a player
	OptNumber // N
	OptYes
	OptNo
	OptColor   // ManaType N
	OptSubtype // Subtype N
	OptCounter // Counter N
	OptName    // the name of FaceID N
	OptTrigger // waiting trigger number N, of source Object; Way is the ability's place on its card
	OptEffect  // replacement or prevention effect number N, of source Object
	OptKeep
	OptMulligan
)

var optionNames = [...]string{"", "pass", "play", "cast", "activate", "mana", "special", "pay-pool", "pay-auto", "convoke", "spend",
	"attack", "block", "done", "object", "number", "yes", "no", "color", "subtype", "counter", "name", "trigger", "effect", "keep", "mulligan"}

func (k OptionKind) String() string { return optionNames[k] }

// Option is one legal pick.
type Option struct {
	Kind          OptionKind
	Way           uint8
	Object, Other Ref
	N             int32
}

// Request is a decision that the game waits for. Every option can be carried through, and
// 0 <= Min <= Max <= len(Options). It is valid until the next Advance.
type Request struct {
	Question
	Options []Option
	Among   []Ref // Shares: all the recipients
}

// Question is a Request without its lists.
type Question struct {
	Player   Player // whose decision it is
	Decider  Player // who makes it: another player, while one controls the other
	Reason   Reason
	Form     Form
	Zone     def.Zone // OrderCards: where the cards go
	Veiled   bool     // it has one answer, and is asked because of Settings.Discreet
	Turn     int32
	Min, Max int
	Piece    int   // 0 starts a decision; more continues the one before
	Source   Ref   // the spell, ability or permanent that asks
	Subject  Ref   // Shares: the recipient of this share
	Total    int32 // Shares: the whole amount
}

// Forced reports whether the Request has one legal answer, which is its first Min options, and is not Veiled.
func (r *Request) Forced() bool { return r.single() && !r.Veiled }

func (r *Request) single() bool { return r.Max == 0 || r.Min == len(r.Options) }

// Choice is indexes into a Request's Options.
type Choice []int

// ErrBadChoice is wrapped by the error for a Choice that doesn't fit the Request.
var ErrBadChoice = errors.New("bad choice")

func (r *Request) check(choice Choice) error {
	if len(choice) < r.Min || len(choice) > r.Max {
		return fmt.Errorf("%w: %s takes from %d to %d options, not %d", ErrBadChoice, r.Reason, r.Min, r.Max, len(choice))
	}
	for i, pick := range choice {
		if pick < 0 || pick >= len(r.Options) {
			return fmt.Errorf("%w: no option %d; they run from 0 to %d", ErrBadChoice, pick, len(r.Options)-1)
		}
		if slices.Contains(choice[:i], pick) {
			return fmt.Errorf("%w: option %d is picked twice", ErrBadChoice, pick)
		}
	}
	return nil
}
