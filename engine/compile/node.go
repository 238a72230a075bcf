package compile

import "github.com/manaproof/manaproof/engine/def"

// NodeID names a node without a pointer: its face, and its index there. 0 is none.
type NodeID uint32

// NodeBits is how many bits of a NodeID count within its face.
const NodeBits = 12

// Node is a def.Node with its arguments laid out by role, and with what can be worked out about it beforehand.
type Node struct {
	Op           def.Op
	Ranged       bool // a selector that says where to look, and so isn't confined to the battlefield
	Disjoint     bool // of an Or, that no two terms find the same object
	OnlyYours    bool // of an And, that it finds only what you own
	Prefilter    Prefilter
	ReachesStack bool    // it is, or holds, a selector that can find spells
	Eases        Easing  // of a static
	Controls     bool    // it changes control
	Prompts      bool    // it, or something below it, asks a player
	Copies       bool    // it makes something a copy
	BearsOnMana  bool    // it could change what other permanents can do for mana
	Recollects   bool    // it asks what has happened, which includes what players did who have left
	PricesAims   bool    // it is, or holds, cost-targets
	HasVariable  bool    // it is, or holds, a variable
	InAnyCombat  bool    // of a before, that it speaks of the combat at hand (CR 506.7c)
	Defines      Defined // of a base-pt
	Square       bool    // of a boost or a base-pt, that it gives power and toughness the same amount
	Circular     bool    // of an affect, that what it does to one object could depend on what it has done to another
	Muted        bool
	N            int32
	Value        uint32 // a Subtype, Counter, Var or FaceID
	ID           NodeID
	Instance     NodeID // the keyword ability that it is a part of, if any
	PrintedOn    FaceID
	Flags        def.Flags
	Range        def.Range
	Sort         def.Sort
	Asks         def.Asking
	On           def.Things
	Layers       def.Layers
	Mode         uint8 // of a target slot, the mode that it is in, from 1
	PrintedAt    uint8
	Keyword      def.Keyword // the keyword that it is, or that it came from
	Items        []*Node
	Then         *Node // of shuffle-in, the block that shuffles
	Lead         *Node // of an And, the term that gives the candidates
	Hosts        *Node // of a selector for attachments, what they are attached to

	Who, What, Other, Amount, Second, Cond, Event, Cost, Until, From, To, Word, List, As, Body, OrElse *Node

	Reads       def.Deps       // what its value, or anything below it, depends on
	OptionReads def.Deps       // of a static, what its bearing on the options at priority depends on
	Tests       def.Deps       // of a continuous effect, what decides where it applies and what it does
	Writes      def.Deps       // of a change or a continuous effect, what it can alter
	Events      def.EventKinds // the events that it watches
	Guards      []*Node        // the conditions of the enclosing while nodes
	Leaves      []*Node        // of a static ability or a lasting effect, its statics without the while nodes
	mana        *def.ManaCost
	Costs       *CostList // of a list of costs
	Text        string
	*ability
}

// ability is what is worked out for a node that can be a spell, or an ability on the stack.
type ability struct {
	Variant     string  // of an activated ability of a keyword, the types that its argument names
	Slots       []*Node // its targets, in printed order
	Durations   []*Node // the as-long-as durations of what it does
	Modes       *Node
	Zone        def.Zone  // where it works
	Ordinal     int       // among the triggered abilities of its face, from 1
	Makes       *Node     // of a mana ability, the effect that adds the mana
	Yields      []Yield   // what that adds, unless an amount must be worked out
	Needs       def.Deps  // what decides whether it can be cast or activated, besides the board and its player's means
	Bound       ManaBound // the most mana that one activation gains
	Least       ManaBound // the least mana that its cost needs
	IsMana      bool      // CR 605.1
	Simple      bool      // a mana ability that only needs tapping, and only adds mana
	Plain       bool      // and that is one mana, which can pay for anything
	PricesModes bool      // some mode has a cost
	IsLoyalty   bool
	Taps        bool // {T} is in its cost
	HasX        bool // X is in the cost listed in the ability
	OpenX       bool // X is chosen only as it resolves (CR 107.3f)
}

// Held is an ability as one object has it.
type Held struct {
	Node    *Node
	Grantor def.Ref    // NoRef for an ability in the object's own text
	Text    TextChange // the grantor's
	Stamp   uint32     // of the effect that granted it
}

// ItemsOf lists the items of a list that may be missing.
func ItemsOf(list *Node) []*Node {
	if list == nil {
		return nil
	}
	return list.Items
}

// IDOf is the id of a node that may be missing.
func IDOf(n *Node) NodeID {
	if n == nil {
		return 0
	}
	return n.ID
}

// Has reports whether it has any of these flags.
func (n *Node) Has(flags def.Flags) bool { return n.Flags&flags != 0 }

// Variable is the variable that a leaf names.
func (n *Node) Variable() def.Var { return def.Var(n.Value) }

// Walk visits the node and all below it, until visit returns false for a branch.
func (n *Node) Walk(visit func(*Node) bool) {
	if n == nil || !visit(n) {
		return
	}
	slots := n.slots()
	for _, slot := range slots[def.RoleWho:] {
		(*slot).Walk(visit)
	}
	for _, item := range n.Items {
		item.Walk(visit)
	}
}

func (n *Node) slot(role def.Role) **Node { return n.slots()[role] }

func (n *Node) slots() [def.RoleElse + 1]**Node {
	return [...]**Node{def.RoleWho: &n.Who, def.RoleWhat: &n.What, def.RoleOther: &n.Other, def.RoleAmount: &n.Amount,
		def.RoleSecond: &n.Second, def.RoleCond: &n.Cond, def.RoleEvent: &n.Event, def.RoleCost: &n.Cost, def.RoleUntil: &n.Until,
		def.RoleFrom: &n.From, def.RoleTo: &n.To, def.RoleWord: &n.Word, def.RoleItems: &n.List, def.RoleAs: &n.As,
		def.RoleBody: &n.Body, def.RoleElse: &n.OrElse}
}

// IsReference reports whether a selector names its objects, instead of describing them.
func (n *Node) IsReference() bool { return n.Range == def.Names }

// IsAbility reports whether an object can have it.
func (n *Node) IsAbility() bool { return n.ability != nil }

// IsKeyword reports whether an ability is, or comes from, this keyword.
func (n *Node) IsKeyword(k def.Keyword) bool {
	return n.Keyword.Bit&k.Bit != 0 || n.Keyword.Macro.CountsAs(k.Macro)
}

// HeedsTimestamps reports whether it could matter to a static whether it is older or newer than another.
func (n *Node) HeedsTimestamps() bool {
	return n.Op == def.OpHandSize || n.Op == def.OpAffect && n.Layers&^(def.LayerBoost.Set()|def.LayerSwitch.Set()) != 0
}

// Mana is the symbols of a mana leaf.
func (n *Node) Mana() *def.ManaCost { return n.mana }

// IsPlainPermission reports whether a may-play says no more than that cards may be played, and with what mana.
func (n *Node) IsPlainPermission() bool {
	return n.Cost == nil && n.List == nil && n.Amount == nil && n.Second == nil && n.Cond == nil && n.Body == nil && n.Instance == 0 && !n.Has(def.FlagOnce|def.FlagInstantSpeed|def.FlagSorcerySpeed|def.FlagAll|def.FlagTransformed)
}

// PricesItself reports whether a static bears on the casting of its own card, and on nothing else.
func (n *Node) PricesItself() bool {
	return n.Sort == def.Pricing && n.IsAboutItself()
}

// Defined is which of power and toughness a base-pt sets.
type Defined uint8

// The values of Defined. A characteristic-defining ability defines only what is printed as a star (CR 208.2a).
const (
	BothSizes Defined = iota
	OnlyPower
	OnlyToughness
)
