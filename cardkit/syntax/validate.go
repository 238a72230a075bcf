package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// A Fault is a reason that a tree is not a card.
type Fault struct {
	Node    *def.Node
	Message string
	Hint    string
}

// Validate returns the faults of a card's abilities, whether it was parsed or built in memory. A card with none loads.
func Validate(card *def.Card) []Fault {
	var v validator
	for i := range card.Faces {
		before := len(v.faults)
		for _, ability := range card.Faces[i].Abilities {
			v.set = v.set[:0]
			if ability == nil {
				v.fault(&def.Node{}, "Remove it from the list.", "an ability is missing")
				continue
			}
			v.visit(ability, def.Param{Kind: def.KindAbility}, place{permanent: card.Faces[i].Types&def.PermanentTypes != 0})
		}
		if len(v.faults) == before && slices.ContainsFunc(card.Faces[i].Abilities, isSpellAbility) {
			v.overloadPairings(card.Faces[i].Abilities)
			v.splicePairings(card.Faces[i].Abilities)
		}
	}
	for _, read := range v.linkedReads {
		v.checkRead(read, v.linked)
	}
	return v.faults
}

func isSpellAbility(n *def.Node) bool { return n.Op == def.OpSpellAbility }

type validator struct {
	faults      []Fault
	nodes       int
	set, linked []variable // the $ variables set so far in this ability, and the @ variables of the card
	linkedReads []variable
	declared    []variable // anywhere in the card
}

// A variable is one mention of a name, with the kinds that it is set to serve as, or is read as.
type variable struct {
	node *def.Node
	kind def.Kind
}

// A place is what surrounds a node.
type place struct {
	ownPrice      bool // it is among the prices of an activated ability
	optionalPrice bool // it is in a static that is judged before targets are chosen
	depth         int
	event         bool // that-object and its kin mean something
	it            bool
	targets       bool // the node stands directly in a block that may declare targets
	modes         bool

	permanent  bool       // the face is a permanent's
	parent     def.Op     // the nearest node above, lists and operators aside
	stands     def.Places // the sort of block that an effect or a change is in
	use        def.Uses   // what an event is used for
	lasting    bool       // a static is part of a lasting effect
	ownAbility bool       // what is granted here is granted to the card itself
	pricing    bool
	spell      bool // it is in what a spell does
	pricesBy   bool // it is in an amount that a cost is worked out from
	shapesBy   bool // it is in an amount or a condition that characteristics are worked out from
	once       bool // it is worked out only as an instruction is followed
	tested     bool // a selector only tests what something else has found
	tapping    bool // it is in an ability that triggers on tapping for mana
	opening    bool // it is in a static ability that works in a hand or a sideboard
	ownStatic  bool // it is in a static ability of the face itself
}

func (v *validator) fault(n *def.Node, hint, format string, args ...any) {
	if len(v.faults) < maxErrors {
		v.faults = append(v.faults, Fault{Node: n, Message: fmt.Sprintf(format, args...), Hint: hint})
	}
}

func (v *validator) visit(n *def.Node, param def.Param, at place) {
	if v.nodes++; v.nodes > MaxNodes {
		if v.nodes == MaxNodes+1 {
			v.fault(n, "Say it in fewer parts.", "the card has more than the limit of %d nodes", MaxNodes)
		}
		return
	}
	if at.depth++; at.depth > MaxDepth {
		v.fault(n, "Say it in fewer parts.", "nested deeper than the limit of %d", MaxDepth)
		return
	}
	if int(n.Op) >= len(def.Specs) || param.List != (n.Op == def.OpList) || !param.List && def.Specs[n.Op].Kind&param.Kind == 0 {
		v.fault(n, kindHint(param.Kind), "%s is needed here", aKind(param.Kind))
		return
	}
	spec := &def.Specs[n.Op]
	if stray := n.Flags &^ (spec.Flags | def.FlagMuted); stray != 0 {
		v.fault(n, "Usage: "+Usage(n.Op), "`%s` has no flag `%s`", spec.Name, stray.Words()[0])
	}
	v.pairing(n, param, at)
	switch {
	case spec.Macro != nil && !namesKeyword(param):
		v.macro(n, at)
	case spec.Leaf:
		v.leaf(n, param)
	case spec.Variadic:
		v.items(n, param, at)
	default:
		v.placement(n, at)
		if spec.Kind&def.KindAbility != 0 && at.parent != def.OpInvalid && n.Op != def.OpProtection && n.Op != def.OpHexproofFrom && !namesKeyword(param) {
			v.givenAbility(n, at)
		} else {
			v.arguments(n, at)
		}
	}
}

func (v *validator) items(n *def.Node, param def.Param, at place) {
	if slices.Contains(n.Args, nil) || n.Op != def.OpList && len(n.Args) == 0 || n.Op == def.OpNot && len(n.Args) != 1 {
		v.fault(n, "`!` takes one term; `&` and `|` take several.", "a term is missing or left over")
		return
	}
	param.List, param.Wants = false, 0
	if param.Kind == def.KindMode {
		v.alternatives(n.Args, func(i int) { v.visit(n.Args[i], param, at) })
		return
	}
	for _, item := range n.Args {
		v.visit(item, param, at)
	}
}

// macro visits what the use of a macro stands for, with its arguments in their places.
func (v *validator) macro(n *def.Node, at place) {
	spec := &def.Specs[n.Op]
	if len(n.Args) != len(spec.Params) {
		v.fault(n, "Usage: "+Usage(n.Op), "`%s` has the wrong number of arguments", spec.Name)
		return
	}
	for i, p := range spec.Params {
		if arg := n.Args[i]; arg == nil && !p.Optional || arg != nil && p.List != (arg.Op == def.OpList) {
			v.fault(n, "Usage: "+Usage(n.Op), "`%s` lacks its `%s`", spec.Name, p.Name)
			return
		}
	}
	for _, part := range def.Expand(n) {
		v.visit(part, def.Param{Kind: spec.Kind}, at)
	}
}

// alternatives visits branches of which none sees another's variables; what follows sees them all.
func (v *validator) alternatives(branches []*def.Node, visit func(i int)) {
	var gathered []variable
	before := len(v.set)
	for i := range branches {
		visit(i)
		gathered = append(gathered, v.set[before:]...)
		v.set = v.set[:before]
	}
	v.set = append(v.set, gathered...)
}

func (v *validator) placement(n *def.Node, at place) {
	switch name := def.Specs[n.Op].Name; {
	case n.Op == def.OpTarget && !at.targets:
		v.fault(n, "Targets are chosen before anything resolves: move it up, directly under its ability, mode, `delayed` or `reflexive`.", "`target` can't stand here")
	case n.Op == def.OpModes && !at.modes:
		v.fault(n, "Put it directly under its ability. For a choice made on resolution, use `one-of`.", "`modes` can't stand here")
	case n.Op == def.OpIt && !at.it:
		v.fault(n, "It is bound in `where`, `greatest`, `least`, the changes of `affect` and an effect's amount. Use `this` or a variable.", "`it` refers to nothing here")
	case !at.event && strings.HasPrefix(name, "that-"):
		v.fault(n, "It describes the event of a trigger or a replacement. Use `this` or a variable.", "`%s` refers to no event here", name)
	}
}

// givenAbility visits an ability that is granted, or that a token or an emblem has. The $ variables of the ability that
// gives it are not its own, and the card's @ variables are only where the card gives it to itself.
func (v *validator) givenAbility(n *def.Node, at place) {
	outer, linked, reads := v.set, len(v.linked), len(v.linkedReads)
	v.set = nil
	v.arguments(n, at)
	if v.set = outer; !at.ownAbility {
		for _, read := range v.linkedReads[reads:] {
			v.checkRead(read, v.linked[linked:])
		}
	}
}

// arguments visits a node's plain arguments, then the variable that it sets, then its blocks.
func (v *validator) arguments(n *def.Node, at place) {
	spec := &def.Specs[n.Op]
	if len(n.Args) != len(spec.Params) {
		v.fault(n, "Usage: "+Usage(n.Op), "`%s` has the wrong number of arguments", spec.Name)
		return
	}
	isBlock := func(p def.Param) bool { return p.Role == def.RoleBody || p.Role == def.RoleElse || p.Name == "so-that" }
	blocks := false
	for i, p := range spec.Params {
		switch {
		case n.Args[i] == nil:
			if !p.Optional {
				v.fault(n, "Usage: "+Usage(n.Op), "`%s` lacks its `%s`", spec.Name, p.Name)
			}
		case isBlock(p):
			blocks = true
		case p.Role != def.RoleAs:
			v.visit(n.Args[i], p, inside(n, p, at))
		}
	}
	if name := n.Arg(def.RoleAs); name != nil {
		v.declare(name, n.Op)
	}
	if blocks {
		v.alternatives(n.Args, func(i int) {
			if p := spec.Params[i]; isBlock(p) && n.Args[i] != nil {
				v.visit(n.Args[i], p, inside(n, p, at))
			}
		})
	}
}

// inside is the place of an argument of n.
func inside(n *def.Node, param def.Param, at place) place {
	op, spec := n.Op, &def.Specs[n.Op]
	var selects, hasEvent, hasBody bool
	for i := range spec.Params {
		p := &spec.Params[i]
		selects = selects || p.Kind == def.KindSelector
		hasEvent = hasEvent || p.Role == def.RoleEvent
		hasBody = hasBody || p.Role == def.RoleBody
	}
	ability := spec.Kind&def.KindAbility != 0 && hasBody
	if ability {
		at.event, at.it = false, false
	}
	at.event = at.event || hasEvent || (op == def.OpAsEnters || op == def.OpAsAttacks) && param.Role == def.RoleBody
	at.it = at.it || op == def.OpWhere || (op == def.OpCostsMore || op == def.OpCostsLess) && param.Role == def.RoleAmount || (op == def.OpAttackCost || op == def.OpBlockCost) && param.Kind == def.KindCost || param.Kind == def.KindChange || selects && param.Kind == def.KindAmount ||
		op == def.OpMove && param.Kind == def.KindSelector && param.Role != def.RoleWhat || (op == def.OpCast || op == def.OpMayPlay) && param.Role == def.RoleCond ||
		op == def.OpDamage && n.Flags&def.FlagEach != 0 && param.Role == def.RoleWhat
	onStack := param.Role == def.RoleBody && (ability || op == def.OpDelayed || op == def.OpReflexive)
	at.targets = onStack || op == def.OpModes || op == def.OpMode && at.targets
	at.modes = onStack
	if what := n.Arg(def.RoleWhat); op == def.OpAffect || op == def.OpBecomeCopy || op == def.OpCreateCopy || op == def.OpTokenOf || op == def.OpCreateEmblem {
		at.ownAbility = op == def.OpBecomeCopy || op == def.OpAffect && what != nil && what.Op == def.OpThis
	}
	return surroundings(n, param, at)
}

func (v *validator) declare(name *def.Node, setter def.Op) {
	set := variable{name, def.Specs[setter].Sets}
	isWord := func(v variable) bool { return v.kind&(def.KindTrait|def.KindName) != 0 }
	clashes := slices.ContainsFunc(v.declared, func(old variable) bool { return old.node.Text == name.Text && isWord(old) != isWord(set) })
	v.declared = append(v.declared, set)
	switch {
	case name.Op != def.OpVar:
		v.fault(name, kindHint(def.KindVar), "a variable is needed here")
	case clashes:
		v.fault(name, "Give each a name of its own.", "`%s` holds a chosen word in one part of the card, and something else in another", name.Text)
	case strings.HasPrefix(name.Text, "@") && setter == def.OpTarget:
		v.fault(name, "Write `$name`, and `remember` it.", "a target belongs to one spell or ability, and can't be `%s`", name.Text)
	case strings.HasPrefix(name.Text, "@"):
		v.linked = append(v.linked, set)
	default:
		if setter == def.OpTarget && slices.ContainsFunc(v.set, func(old variable) bool { return old.node.Text == name.Text }) {
			v.fault(name, "Give each target a name of its own.", "`%s` is already in use", name.Text)
		}
		v.set = append(v.set, set)
	}
}

func (v *validator) checkRead(read variable, among []variable) {
	var held def.Kind
	for _, set := range among {
		if set.node.Text == read.node.Text {
			held |= set.kind
		}
	}
	switch name := read.node.Text; {
	case held&read.kind != 0 || held != 0 && read.kind == def.KindVar:
	case held != 0:
		v.fault(read.node, "`count(...)` makes an amount of objects.", "`%s` holds %s, but %s is needed here", name, aKind(held), aKind(read.kind))
	default:
		var names []string
		for _, set := range among {
			names = append(names, set.node.Text)
		}
		hint := text.DidYouMean(name, names)
		if hint == "" {
			hint = "Set it with `target`, `choose`, `remember`, `let` or `as:`. A `$` variable lasts for one ability; an `@` variable is shared by the card's abilities."
		}
		v.fault(read.node, hint, "nothing sets `%s` before it is read", name)
	}
}

var ruleCounters = []string{"energy", "poison", "loyalty"}

func (v *validator) leaf(n *def.Node, param def.Param) {
	switch n.Op {
	case def.OpVar:
		if read := (variable{n, param.Kind}); strings.HasPrefix(n.Text, "@") {
			v.linkedReads = append(v.linkedReads, read)
		} else {
			v.checkRead(read, v.set)
		}
	case def.OpCounter:
		if _, _, boost := def.CounterOf(n.Text).Boost(); boost || slices.Contains(ruleCounters, n.Text) {
			break
		}
		if hint := text.DidYouMean(n.Text, ruleCounters); hint != "" {
			v.fault(n, hint, "`%s` is nearly the name of a counter that the rules define", n.Text)
		} else if n.Text == "" || strings.Contains(n.Text, "/") {
			v.fault(n, "A counter changes power and toughness by at most 127.", "`%s` is not a kind of counter", n.Text)
		}
	case def.OpMana:
		if _, plain := n.Mana.Mana(); !plain && param.Kind == def.KindMana && param.Name != "cost" && (param.Name != "mana" || !param.Optional) {
			v.fault(n, "Colorless mana is {C}; use `times:` for an amount, and a list for a choice.", "%s is a cost, not mana that can be added", n.Mana)
		}
	case def.OpKeyword:
		word := leafText(n)
		if m, ok := lookup(word, def.KindAbility); !namesKeyword(param) && (!ok || m.op != def.OpKeyword) {
			v.fault(n, "Write it as `name(argument)`.", "the keyword `%s` needs an argument", word)
		}
	case def.OpName, def.OpSubtype:
		if n.Text == "" {
			v.fault(n, "Write a word between the quotes.", "the quotes are empty")
		}
	}
}
