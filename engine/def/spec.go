package def

// Kind is a set of the places where a node may stand.
type Kind uint32

// The kinds of node.
const (
	KindAbility Kind = 1 << iota
	KindEffect       // an instruction, carried out once
	KindMode
	KindStatic // a continuous effect
	KindChange // a change to an object's characteristics
	KindCost
	KindEvent
	KindSelector // a set of objects and players
	KindAmount
	KindCondition
	KindDuration
	KindToken
	KindTrait // a color, type, supertype or subtype
	KindMana
	KindZone
	KindSteps
	KindCounter
	KindName
	KindVar
	KindDesignation
	KindDeed
	KindNone Kind = 0
)

// Role is the part that an argument plays. No two parameters of a node share one.
type Role uint8

// The roles.
const (
	RoleWho   Role = iota // players
	RoleWhat              // the objects acted on
	RoleOther             // a second selector, often the source
	RoleAmount
	RoleSecond // a second amount, condition or trait
	RoleCond
	RoleEvent
	RoleCost
	RoleUntil
	RoleFrom
	RoleTo
	RoleWord
	RoleItems
	RoleAs // the variable that the node sets
	RoleBody
	RoleElse
)

// Param is one parameter of a node. Those that are not Optional may be written by position; any may be written by name.
type Param struct {
	Name     string
	Role     Role
	Kind     Kind
	Optional bool
	List     bool
	Wants    Things // of a selector whose members are acted on, what at least some of them must be able to be; 0 for one that only tests
	Only     []Op   // of a trait, the leaves that mean something here; nil for all
}

// Spec says all that the loader and the engine know of one kind of node, apart from what it does. Two Specs share a
// Name only if they share no Kind. Each field that applies to the Kind is set; a test sees to that.
type Spec struct {
	Name     string // empty for a leaf, which is written as its value
	Kind     Kind
	Leaf     bool
	Variadic bool // Args is any number of nodes of the kind wanted of this one
	Params   []Param
	Flags    Flags
	Doc      string
	Macro    *Macro // if it is shorthand; all that follows is then known from what it stands for

	Reads Deps // what it depends on, besides its arguments
	Sets  Kind // what the variable that it sets can be read as

	// Selectors.
	Range   Range
	Denotes Things

	// Events, and the nodes that take one.
	Watches EventKinds
	Uses    Uses // what the event can be used for, or what the node uses its event for

	// Effects.
	Asks  Asking
	Makes EventKinds // the events that it proposes itself

	// Effects and changes.
	Stands Places

	// Changes.
	Layer  Layers
	Writes Deps
	On     Things

	// Statics.
	Sort Sort

	// Abilities.
	Keyword Keywords
}

// Specs describes every Op: the engine's own, and from OpLimit on the macros.
var Specs = func() []Spec {
	all := make([]Spec, OpLimit, 2*OpLimit)
	for _, table := range []map[Op]Spec{layoutSpecs,
		leafSpecs, actionSpecs, selectorSpecs, amountSpecs, conditionSpecs, eventSpecs,
		abilitySpecs, costSpecs, durationSpecs, changeSpecs, staticSpecs, effectSpecs} {
		for op, spec := range table {
			all[op] = spec
		}
	}
	return all
}()

func need(name string, role Role, kind Kind) Param {
	p := Param{Name: name, Role: role, Kind: kind}
	if role == RoleWho {
		p.Wants = People
	}
	return p
}

func opt(name string, role Role, kind Kind) Param {
	p := need(name, role, kind)
	p.Optional = true
	return p
}

func (p Param) list() Param {
	p.List = true
	return p
}

func (p Param) of(things Things) Param {
	p.Wants = things
	return p
}

func (p Param) only(leaves ...Op) Param {
	p.Only = leaves
	return p
}
