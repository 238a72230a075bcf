package lang

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
)

// Shape is what an answer for some reason is made of.
type Shape uint8

// The shapes.
const (
	ByAction Shape = iota // no answer: an action gives it
	Objects               // objects and players
	Numbers
	FixedWords
	Names // of types, kinds of counter or cards, which the pool must know
	Shares
)

// ReasonDoc describes one reason for which the engine asks.
type ReasonDoc struct {
	Name, AskedFor, Answer string
	Shape                  Shape
	Words                  []string // for FixedWords
	most                   int      // items in one answer; 0 is any number
}

const (
	someObjects = "objects, or `nothing`"
	someTargets = "objects and players, or `nothing`"
	aDivision   = "`2 to \"Grizzly Bears\", 4 to Bob`"
)

var reasons = [engine.ReasonLimit]ReasonDoc{
	engine.Priority:       {AskedFor: "what to do with priority", Answer: "an action, or `passes priority`"},
	engine.Attackers:      {AskedFor: "the declaration of attackers", Answer: "`attacks with`, `declines to attack`"},
	engine.Bands:          {AskedFor: "which attackers form bands", Answer: "`attacks with a band of`; otherwise there are none"},
	engine.Blockers:       {AskedFor: "the declaration of blockers", Answer: "`blocks`, `declines to block`"},
	engine.PayMana:        {AskedFor: "how mana is paid", Answer: "automatic, or `paying with`, `pays with`"},
	engine.Target:         {AskedFor: "each target slot, also of triggers and copies", Answer: someTargets, Shape: Objects},
	engine.Mode:           {AskedFor: "modes, and any other pick among printed alternatives, counted from 1", Answer: "numbers", Shape: Numbers},
	engine.XValue:         {AskedFor: "the value of X", Answer: "a number", Shape: Numbers, most: 1},
	engine.Number:         {AskedFor: "any other amount; where it is optional, 0 declines", Answer: "a number", Shape: Numbers, most: 1},
	engine.May:            {AskedFor: "every yes or no; `yes` pays an \"unless\" cost, and takes fabricate's counters", Answer: "`yes`, `no`", Shape: FixedWords, Words: []string{"yes", "no"}, most: 1},
	engine.Sacrifice:      {AskedFor: "what to sacrifice, as a cost or an effect", Answer: "objects", Shape: Objects},
	engine.Discard:        {AskedFor: "what to discard, as a cost, an effect or in cleanup", Answer: "objects", Shape: Objects},
	engine.Cost:           {AskedFor: "objects for any other cost: to tap, exile or return", Answer: "objects", Shape: Objects},
	engine.Search:         {AskedFor: "cards to find in a library", Answer: someObjects, Shape: Objects},
	engine.Scry:           {AskedFor: "cards to put on the bottom", Answer: someObjects, Shape: Objects},
	engine.Surveil:        {AskedFor: "cards to put into the graveyard", Answer: someObjects, Shape: Objects},
	engine.Choose:         {AskedFor: "any other choice of objects or players, such as what to copy or which legend to keep", Answer: someTargets, Shape: Objects},
	engine.Color:          {AskedFor: "a color; to change text, the old word and then the new", Answer: "`red`", Shape: FixedWords, Words: []string{"white", "blue", "black", "red", "green", "colorless"}, most: 2},
	engine.Type:           {AskedFor: "a card type, subtype or kind of counter; to change text, the old word and then the new", Answer: "`\"Swamp\"`", Shape: Names},
	engine.Name:           {AskedFor: "a card name", Answer: "`\"Terror\"`", Shape: Names, most: 1},
	engine.Divide:         {AskedFor: "a division of damage or counters", Answer: aDivision, Shape: Shares},
	engine.CombatDamage:   {AskedFor: "combat damage, for each creature with a real choice, in the order declared", Answer: aDivision, Shape: Shares},
	engine.OrderTriggers:  {AskedFor: "one player's simultaneous triggers", Answer: "their sources, once for each trigger, the first to resolve first; a repeated name takes its triggers in printed order. Or `any order`", Shape: Objects},
	engine.OrderCards:     {AskedFor: "cards going into a library, copies going on the stack and, if an answer is queued, cards reaching a graveyard together", Answer: "objects, top first", Shape: Objects},
	engine.Replacement:    {AskedFor: "which replacement or prevention effect applies first", Answer: "its source", Shape: Objects, most: 1},
	engine.StartingPlayer: {AskedFor: "who takes the first turn", Answer: "a player", Shape: Objects, most: 1},
	engine.MulliganKeep:   {AskedFor: "whether to keep an opening hand", Answer: "`keep`, `mulligan`", Shape: FixedWords, Words: []string{"keep", "mulligan"}, most: 1},
	engine.OptionalCost:   {AskedFor: "how often an optional cost is paid, or how many Phyrexian symbols are paid with life, where no step casts the spell", Answer: "a number", Shape: Numbers, most: 1},
	engine.MulliganBottom: {AskedFor: "cards to put on the bottom after a mulligan", Answer: "objects", Shape: Objects},
}

// Reasons describes every reason, in the engine's order.
func Reasons() []ReasonDoc {
	list := slices.Clone(reasons[1:])
	for i := range list {
		list[i].Name = engine.Reason(i + 1).String()
	}
	return list
}

// ShapeOf is the shape of the answers for a reason.
func ShapeOf(reason engine.Reason) Shape { return reasons[reason].Shape }

// ParseReason reads the name of a reason.
func ParseReason(w Word) (engine.Reason, *Error) {
	if reason, ok := engine.ParseReason(w.Key); ok {
		return reason, nil
	}
	var names []string
	for _, r := range Reasons() {
		names = append(names, r.Name)
	}
	return 0, Errorf(w.Span, "unknown reason %q", clip(w.Text)).Note(text.DidYouMean(w.Text, names)).
		Note("The reasons are " + strings.Join(names, ", ") + ".")
}

// ParseAnswer reads an answer as a step writes it. CheckAnswer says whether it suits its reason.
func ParseAnswer(reason engine.Reason, answer string, players []string) ([]Item, *Error) {
	p, err := newParser(answer, players)
	if err != nil {
		return nil, err
	}
	p.diagnosing, p.cmd.Reason = true, reason
	if p.answerItems() && (p.peek().kind == endToken || p.want("the end of the answer")) {
		return p.cmd.List, nil
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return nil, Errorf(Span{}, "can't read the answer %s", clip(answer)).Note(p.expectation(p.tokens[p.furthest]))
}

const anyOrder = "any order"

// AnyOrder reports whether an answer is the one that leaves the order of triggers open.
func AnyOrder(items []Item) bool {
	return len(items) == 1 && items[0].Kind == WordItem && items[0].Key == anyOrder
}

// CheckAnswer reports an answer that no Request with this reason could take.
func CheckAnswer(reason engine.Reason, items []Item) *Error {
	r := &reasons[reason]
	switch {
	case r.Shape == ByAction:
		return Errorf(Span{}, "%q is not answered from the script", reason).Note("It is given by: " + r.Answer + ".")
	case reason == engine.OrderTriggers && AnyOrder(items):
		return nil
	case r.most > 0 && len(items) == 0:
		return Errorf(Span{}, "%q can't be answered with nothing", reason).Note("It takes " + r.Answer + ".")
	case r.most > 0 && len(items) > r.most:
		return Errorf(items[r.most].Span, "too many items for one %q answer", reason).Note("Give each Request an answer of its own.")
	}
	return checkItems(reason, items, r.Shape)
}

func checkItems(reason engine.Reason, items []Item, shape Shape) *Error {
	r := &reasons[reason]
	for i := range items {
		it := &items[i]
		fits := it.Kind == ObjectItem || it.Kind == PlayerItem
		switch shape {
		case Numbers:
			fits = it.Kind == NumberItem
		case FixedWords:
			it.Kind, fits = WordItem, slices.Contains(r.Words, it.Key)
		case Names:
			it.Kind, fits = WordItem, it.Kind == ObjectItem || it.Kind == WordItem
		}
		if !fits || it.Share != (shape == Shares) {
			return Errorf(it.Span, "%s is no answer for %q", clip(it.Text), reason).
				Note(text.DidYouMean(it.Text, r.Words)).Note("It takes " + r.Answer + ".")
		}
	}
	return nil
}

func (p *parser) reason() bool {
	t := p.peek()
	if t.kind != quotedToken {
		return p.want("a reason in double quotes")
	}
	var err *Error
	if p.cmd.Reason, err = ParseReason(t.Word); err != nil {
		return p.refuse(err)
	}
	p.at++
	return true
}

func (p *parser) answer() bool {
	if !p.answerItems() {
		return false
	}
	var err *Error
	switch shape := ShapeOf(p.cmd.Reason); {
	case p.cmd.Op != AskedOptions:
		err = CheckAnswer(p.cmd.Reason, p.cmd.List)
	case shape == ByAction || shape == Shares:
		err = checkItems(p.cmd.Reason, p.cmd.List, Objects)
	default:
		err = checkItems(p.cmd.Reason, p.cmd.List, shape)
	}
	return err == nil || p.refuse(err)
}

func (p *parser) answerItems() bool {
	if p.word("nothing") {
		return true
	}
	if start := p.at; p.cmd.Reason == engine.OrderTriggers && p.words(anyOrder) {
		p.cmd.List = []Item{{Word: Word{anyOrder, anyOrder, p.since(start)}, Kind: WordItem, Player: engine.NoPlayer}}
		return true
	}
	// Only a change of text has an old word "then" a new one; target slots take an answer each.
	shape := ShapeOf(p.cmd.Reason)
	for p.list(&p.cmd.List, (*parser).answerItem) {
		if t := p.peek(); t.is("then") && p.cmd.Reason == engine.Target {
			return p.refuse(Errorf(t.Span, "each target slot is a Request of its own").Note("Write one answer for each slot."))
		}
		if shape == Numbers || !p.word("then") {
			return true
		}
	}
	return false
}

func (p *parser) answerItem(it *Item) bool {
	t := p.peek()
	if t.kind == wordToken && isNumeral(t.Key) {
		if !p.numberItem(it) {
			return false
		}
		if share := it.N; p.word("to") {
			if !p.target(it) {
				return false
			}
			it.Share, it.N = true, share
		}
		return true
	}
	if shape := ShapeOf(p.cmd.Reason); t.kind == wordToken && (shape == FixedWords || shape == Names || shape == Numbers) {
		*it = Item{Word: t.Word, Kind: WordItem, Player: engine.NoPlayer}
		p.at++
		return true
	}
	return p.target(it)
}
