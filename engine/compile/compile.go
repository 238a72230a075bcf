package compile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// compiler turns one card's trees into nodes.
type compiler struct {
	db      *DB
	card    *def.Card
	recalls def.EventKinds
	tracks  Records
	words   map[string]bool
	err     error
	place
}

// place is where in the card the compiler is.
type place struct {
	face      *Face
	printedOn FaceID
	printedAt uint8
	muted     bool
	instance  NodeID
	targets   map[string]def.Var // each target slot gets a variable of its own, even if two modes use one name
}

// TargetVar is the bit that marks the variable of a target slot.
const TargetVar def.Var = 1 << 29

func (c *compiler) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// number gives a node its id.
func (c *compiler) number(n *Node) *Node {
	if len(c.face.Nodes) >= 1<<NodeBits {
		c.fail(fmt.Errorf("more than %d parts", 1<<NodeBits-1))
	}
	n.ID, n.PrintedOn, n.PrintedAt = NodeID(c.face.ID)<<NodeBits|NodeID(len(c.face.Nodes)), c.printedOn, c.printedAt
	c.face.Nodes, n.Instance = append(c.face.Nodes, n), c.instance
	return n
}

// abilities compiles a written ability to the abilities that it stands for, and gives the keywords among them that the
// rules consult. A macro starts with a marker that does nothing but say that the object has it.
func (c *compiler) abilities(written *def.Node) (keywords def.Keywords, nodes []*Node) {
	keyword := def.KeywordOf(written)
	c.tracks |= recordsFor(keyword.Bit)
	switch {
	case written.Op == def.OpSpellAbility, written.Op == def.OpKeyword:
		return keyword.Bit, nil
	case keyword.Macro == def.OpInvalid:
		n := c.compile(written)
		n.Keyword = keyword
		return keyword.Bit, []*Node{n}
	}
	nodes = append(nodes, c.number(&Node{Op: def.OpKeyword, ability: &ability{Zone: def.Battlefield}}))
	outer := c.instance
	c.instance = cmp.Or(outer, nodes[0].ID)
	defer func() { c.instance = outer }()
	for _, part := range def.Expand(written) {
		consulted, more := c.abilities(part)
		keywords, nodes = keywords|consulted, append(nodes, more...)
	}
	for _, n := range c.face.Nodes[nodes[0].ID&(1<<NodeBits-1):] {
		if n.Op == def.OpCast || n.Op == def.OpMayPlay && (n.Cost != nil || n.Has(def.FlagFree)) {
			n.Keyword.Macro = keyword.Macro
		}
	}
	argument := argumentText(written)
	for _, a := range nodes {
		if what := written.Arg(def.RoleWhat); a.Op == def.OpActivated && what != nil {
			a.Variant = typeWords(what)
		}
		for _, n := range append([]*Node{a}, a.Leaves...) {
			n.Keyword.Macro, n.Text = keyword.Macro, argument
		}
	}
	return keywords, nodes
}

// argumentText spells a keyword's argument, if that is a number or mana.
func argumentText(written *def.Node) string {
	if len(written.Args) == 0 || written.Args[0] == nil {
		return ""
	}
	arg := written.Args[0]
	if arg.Op == def.OpList && len(arg.Args) == 1 {
		arg = arg.Args[0]
	}
	switch arg.Op {
	case def.OpNumber:
		return strconv.Itoa(int(arg.N))
	case def.OpMana:
		return arg.Mana.String()
	}
	return ""
}

// typeWords spells the supertypes, types and subtypes that a selector names, in lower case.
func typeWords(selector *def.Node) string {
	var words []string
	selector.Walk(func(n *def.Node) {
		switch n.Op {
		case def.OpSupertype:
			words = append(words, def.Supertypes(n.N).Words()...)
		case def.OpType:
			words = append(words, def.Types(n.N).Words()...)
		case def.OpSubtype:
			words = append(words, n.Text)
		}
	})
	return strings.ToLower(strings.Join(words, " "))
}

// items compiles the members of a list, with the macros among them written out.
func (c *compiler) items(list *Node, written []*def.Node) {
	for _, item := range written {
		if item != nil && item.IsMacro() && def.Specs[item.Op].Kind&(def.KindEffect|def.KindStatic|def.KindChange|def.KindCost) != 0 {
			c.items(list, def.Expand(item))
			continue
		}
		n := c.compile(item)
		list.Items = append(list.Items, n)
		list.absorb(n)
	}
}

func (c *compiler) compile(written *def.Node) *Node {
	if written == nil {
		return nil
	}
	if written.IsMacro() { // one that stands for one value
		return c.compile(def.Expand(written)[0])
	}
	if written.Op == def.OpModes && written.Flags&def.FlagRepeating != 0 {
		written = withRepeats(written)
	}
	spec := &def.Specs[written.Op]
	outer := c.muted
	c.muted = outer || written.Flags&def.FlagMuted != 0
	n := c.number(&Node{Op: written.Op, N: written.N, Flags: written.Flags, Text: written.Text, Muted: c.muted,
		Reads: spec.Reads &^ def.ReadsNothing, Range: spec.Range, Sort: spec.Sort, Asks: spec.Asks, On: spec.On, Layers: spec.Layer, Writes: spec.Writes, Events: spec.Watches})
	if n.Op == def.OpIn && written.Arg(def.RoleFrom) != nil {
		n.Reads = def.DepZone(def.Zone(written.Arg(def.RoleFrom).N))
	}
	if spec.Variadic {
		c.items(n, written.Args)
	}
	if n.Op == def.OpTarget {
		if c.targets == nil {
			c.targets = map[string]def.Var{}
		}
		c.targets[written.Arg(def.RoleAs).Text] = TargetVar | def.Var(len(c.face.Nodes))
	}
	for i, p := range spec.Params {
		if i >= len(written.Args) || written.Args[i] == nil {
			if !p.Optional {
				c.fail(fmt.Errorf("a %s node lacks its %s", spec.Name, p.Name))
				c.muted = outer
				return &Node{Op: def.OpList, ability: &ability{}}
			}
			continue
		}
		arg := c.argument(n, p, written.Args[i])
		if *n.slot(p.Role) = arg; p.Kind == def.KindCost {
			arg.Costs = costListOf(arg)
		}
		n.absorb(arg)
	}
	c.muted = outer
	c.finish(n, written)
	return n
}

// withRepeats writes each mode out as often as it could be chosen, which it leaves in N (CR 700.2d).
func withRepeats(written *def.Node) *def.Node {
	modes, list := *written, def.New(def.OpList)
	modes.N, modes.Args = max(1, constant(written.Arg(def.RoleAmount)), constant(written.Arg(def.RoleSecond))), slices.Clone(written.Args)
	for _, mode := range written.Arg(def.RoleBody).Args {
		list.Args = append(list.Args, slices.Repeat([]*def.Node{mode}, int(modes.N))...)
	}
	return modes.With(def.RoleBody, list)
}

// absorb makes what is true of a part true of the whole.
func (n *Node) absorb(part *Node) {
	n.Recollects = n.Recollects || part.Recollects
	n.PricesAims = n.PricesAims || part.PricesAims
	n.HasVariable = n.HasVariable || part.HasVariable
	n.Reads, n.Copies, n.BearsOnMana = n.Reads|part.Reads, n.Copies || part.Copies, n.BearsOnMana || part.BearsOnMana
	n.ReachesStack, n.Controls, n.Prompts = n.ReachesStack || part.ReachesStack, n.Controls || part.Controls, n.Prompts || part.Prompts
}

func (c *compiler) argument(parent *Node, p def.Param, written *def.Node) *Node {
	switch {
	case p.Kind != def.KindAbility:
		return c.compile(written)
	case !p.List: // has and lose name a keyword
		n := c.number(&Node{Op: def.OpKeyword})
		if !written.IsMacro() {
			n = c.compile(written)
		}
		n.Keyword = def.KeywordOf(written)
		return n
	case parent.Op != def.OpGain: // a token's or an emblem's abilities are compiled with its face
		return &Node{Op: def.OpList}
	}
	list := c.number(&Node{Op: def.OpList})
	for _, item := range written.Args {
		keyword, abilities := c.abilities(item)
		list.Keyword.Bit |= keyword
		list.Items = append(list.Items, abilities...)
		if item.Op == def.OpProtection || item.Op == def.OpHexproofFrom { // its quality may be a variable of the effect
			list.Reads |= abilities[0].Reads & def.ReadsLocal
		}
	}
	return list
}

// finish works out what follows from a node's arguments.
func (c *compiler) finish(n *Node, written *def.Node) {
	if n.Event != nil && def.Specs[n.Op].Uses&(def.ToRecall|def.ToSum) == 0 {
		n.Events = n.Event.Events
	}
	switch n.Op {
	case def.OpOr:
		for _, term := range n.Items {
			n.Events |= term.Events
		}
		n.Disjoint = inDifferentZones(n.Items)
	case def.OpAddTypes, def.OpSetTypes:
		n.Writes &= typeWrites(n)
	case def.OpBoost, def.OpBasePT:
		n.Square = def.Same(written.Arg(def.RoleAmount), written.Arg(def.RoleSecond))
	case def.OpMana:
		n.mana, c.face.HasEithers = &written.Mana, c.face.HasEithers || written.Mana.Either[0] != 0
	case def.OpSubtype:
		n.Value = uint32(c.db.subtype(n.Text))
	case def.OpCounter:
		n.Value = uint32(c.db.counter(n.Text))
	case def.OpVar:
		v, isTarget := c.targets[n.Text]
		if !isTarget {
			v = def.VarOf(n.Text)
		}
		n.Value = uint32(v)
		if !v.Linked() {
			n.Reads |= def.ReadsLocal
		}
	case def.OpTimes, def.OpTotal, def.OpHappened:
		if c.recalls |= n.Event.Events; n.Word != nil {
			c.recalls |= def.EvStepBegins.Set()
		}
	case def.OpTriggered:
		if n.Has(def.FlagOnce) {
			c.recalls |= n.Event.Events
		}
	case def.OpDealt:
		if n.Has(def.FlagExcess) {
			c.tracks |= Excesses
		}
	case def.OpActivated:
		if n.Has(def.FlagBoast) {
			c.recalls |= def.EvAttack.Set()
		}
	case def.OpAddAnyColor:
		if n.Other != nil {
			n.Reads |= def.AllDeps
		}
	case def.OpCostManaOf: // the object's cost may have any symbol
		c.face.HasEithers = true
	case def.OpCostsLess:
		if n.Other != nil { // of several objects it takes the first, and they come in turn order
			n.Reads |= def.DepTurn
		}
	case def.OpMeld:
		c.tracks |= BackFaces
	case def.OpChooseName:
		c.db.asksNames = true
	case def.OpChapter:
		c.tracks |= Sagas
	case def.OpSpellsLastTurn, def.OpBecomeDay, def.OpBecomeNight:
		c.tracks |= LastTurn
	case def.OpGoesUnblocked: // it is proposed only in games that ask
		c.recalls |= n.Events
	case def.OpNewSinceUpkeep:
		c.tracks |= Upkeeps
	case def.OpConfers:
		c.tracks |= Conferrals
	case def.OpAsLongAs:
		c.tracks |= Durations
	case def.OpUntil:
		c.tracks, c.recalls = c.tracks|Deadlines, c.recalls|n.Event.Events
	case def.OpSearching:
		c.tracks |= Searches
	case def.OpWasCast, def.OpManaSpent, def.OpColorsSpent, def.OpLifeSpent:
		c.tracks |= Castings
	case def.OpConvokers, def.OpDelved:
		c.tracks |= Substitutes
	case def.OpLifeFloor:
		c.tracks |= LifeFloors
	case def.OpCostTargets:
		n.PricesAims, c.tracks = true, c.tracks|TargetPrices
	case def.OpSpellsBefore:
		c.recalls |= def.EvCast.Set()
	case def.OpSpellsThisGame:
		c.tracks |= GameCasts
	case def.OpAsItResolves, def.OpAsItIsDrawn, def.OpAsItIsCast:
		c.tracks |= Moments
	case def.OpCostOneOf, def.OpCostSacrifice, def.OpCostTapOthers:
		if n.Op == def.OpCostOneOf || n.Has(def.FlagDiscounting) {
			c.tracks |= CostChoices
		}
	case def.OpOptionalCost:
		if n.Has(def.FlagCopy) {
			c.tracks |= Splices
		}
		if n.Has(def.FlagInstantSpeed) {
			c.tracks |= CostChoices
		}
	case def.OpAttachedTo:
		n.Hosts = n.What
	case def.OpAnd:
		for _, term := range n.Items {
			n.Hosts = cmp.Or(n.Hosts, term.Hosts)
			n.OnlyYours = n.OnlyYours || term.Op == def.OpOwnedBy && term.Who.Op == def.OpYou
		}
	case def.OpShuffleIn:
		n.Then = c.compile(listNode(def.New(def.OpShuffle, written.Arg(def.RoleWho)).With(def.RoleOther, written.Arg(def.RoleOther))))
	case def.OpTokenOf:
		n.Value = uint32(c.token(written))
		if n.Other != nil {
			c.joinFaces(c.db.ByID[n.Value], c.db.ByID[n.Other.Value])
		}
	case def.OpCreateEmblem:
		name := c.face.Name + " Emblem"
		if n.Word != nil {
			name = n.Word.Text
		}
		n.Value = uint32(c.extra(KindEmblem, &def.Face{Name: name}, written.Arg(def.RoleBody)))
	case def.OpAffect, def.OpDefines:
		for _, change := range n.Body.Items {
			if n.Op == def.OpDefines && change.Op == def.OpBasePT {
				change.Layers = def.LayerDefineSize.Set()
			}
			if n.Layers, n.Writes = n.Layers|change.Layers, n.Writes|change.Writes; change.List == nil && change.Body == nil {
				n.Tests |= change.Reads // its amounts, or its player
			}
		}
		if n.Circular = n.Tests&n.Writes != 0; n.What != nil {
			n.Tests |= n.What.Reads
		}
	}
	if n.Op == def.OpVar && c.words[n.Text] {
		n.Range = def.Describes
	}
	n.Recollects = n.Recollects || n.Op == def.OpTimes || n.Op == def.OpTotal || n.Op == def.OpHappened || n.Op == def.OpSpellsLastTurn
	if n.Op == def.OpAnd && slices.ContainsFunc(n.Items, func(term *Node) bool { return term.Op == def.OpDuring && def.Steps(term.Word.N)&^def.CombatPhase == 0 }) {
		for _, term := range n.Items {
			term.InAnyCombat = true
		}
	}
	n.Prefilter = prefilterOf(n)
	setRange(n)
	if def.Specs[n.Op].Kind&def.KindAbility != 0 || n.Op == def.OpDelayed || n.Op == def.OpReflexive || n.Op == def.OpSpecialAction {
		analyze(n)
		if written.WatchesOwnCycling() {
			n.Zone = def.Nowhere
		}
	}
	n.Copies, n.Controls = n.Copies || n.Op == def.OpBecomeCopy, n.Controls || n.Op == def.OpControl
	n.Prompts = n.Prompts || n.Has(def.FlagInAnyOrder) || n.Asks != 0 && n.Asks != def.AsksNothing && n.Asks != def.Directs
	if (n.Op == def.OpMayPlay || n.Op == def.OpAlternativeCost) && (n.Amount != nil || n.Second != nil) { // its uses are counted
		n.Reads |= def.DepHistory
	}
	n.HasVariable = n.HasVariable || n.Op == def.OpVar
	n.ReachesStack = n.ReachesStack || n.Op == def.OpSpell || n.Op == def.OpIn && def.Zone(n.From.N) == def.Stack
	n.BearsOnMana = n.BearsOnMana || n.Op == def.OpSpendAs || n.Op == def.OpSpendAsAny || n.Op == def.OpCantPay || n.Op == def.OpActivateAsHasty || n.Op == def.OpGainActivated || n.Op == def.OpAbilityOf || n.Op == def.OpSpecialAction || n.Op == def.OpLoseAll || n.Op == def.OpLose ||
		n.Op == def.OpCant && n.Events&(def.EvActivate.Set()|def.EvTap.Set()|def.EvMove.Set()|def.EvLoseLife.Set()) != 0 || n.Op == def.OpChangeAmount && n.Events&def.EvTappedForMana.Set() != 0 ||
		n.Op == def.OpAffect && n.What.Op != def.OpThis && n.Layers&(def.LayerControl.Set()|def.LayerType.Set()) != 0 ||
		n.Op == def.OpGain && (n.Body.Keyword.Bit&def.Haste != 0 || slices.ContainsFunc(n.Body.Items, func(a *Node) bool { return a.IsMana }))
	n.OptionReads = optionReads(n)
	if n.Op == def.OpStatic || n.Op == def.OpLasting {
		n.Leaves = flatten(nil, n.Body, nil)
	}
}

// wordVariables finds the variables in which a card puts a color, a type or a name. They describe objects instead of naming them.
func wordVariables(card *def.Card) (names map[string]bool) {
	var visit func(n *def.Node)
	visit = func(n *def.Node) {
		if n.IsMacro() {
			def.New(def.OpList, def.Expand(n)...).Walk(visit)
		} else if def.Specs[n.Op].Sets&(def.KindTrait|def.KindName) != 0 && n.Arg(def.RoleAs) != nil {
			if names == nil {
				names = map[string]bool{}
			}
			names[n.Arg(def.RoleAs).Text] = true
		}
	}
	for i := range card.Faces {
		for _, a := range card.Faces[i].Abilities {
			a.Walk(visit)
		}
	}
	return names
}

// flatten lists the statics of a block, each with the conditions of the while nodes around it.
func flatten(leaves []*Node, block *Node, guards []*Node) []*Node {
	for _, n := range block.Items {
		if n.Op == def.OpWhile {
			leaves = flatten(leaves, n.Body, append(guards[:len(guards):len(guards)], n.Cond))
			continue
		}
		n.Guards, n.Eases = guards, easingOf(n)
		for _, guard := range guards {
			n.Reads, n.PricesAims = n.Reads|guard.Reads, n.PricesAims || guard.PricesAims
		}
		n.OptionReads = optionReads(n) // again, now that its guards are known
		if n.Op == def.OpAffect {
			for _, change := range n.Body.Items {
				change.Guards = guards
				for _, guard := range guards {
					change.Tests, n.Tests = change.Tests|guard.Reads, n.Tests|guard.Reads
				}
			}
		}
		leaves = append(leaves, n)
	}
	return leaves
}

// setRange notes whether a selector says where its candidates are.
func setRange(n *Node) {
	switch n.Op {
	case def.OpAnd:
		for _, term := range n.Items {
			if term.Ranged && (n.Lead == nil || term.IsReference() && !n.Lead.IsReference()) {
				n.Lead = term
			}
		}
		n.Ranged = n.Lead != nil
	case def.OpOr:
		for _, term := range n.Items {
			n.Ranged = n.Ranged || term.Ranged
		}
	default:
		n.Ranged = n.Range == def.Searches || n.Range == def.Names
	}
}
