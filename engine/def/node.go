package def

import "slices"

// Node is one part of an ability.
type Node struct {
	Op    Op
	Flags Flags
	// Args runs parallel to the Params of the Op's Spec, with nil for one left out. A list parameter
	// holds an OpList node. For OpList and the and/or operators, Args is the items themselves.
	Args []*Node
	// N is a leaf's value: a number, or a ManaType, Types, Supertypes, Zone or Steps; the macro that an OpKeyword
	// names; the index of an OpParam.
	N       int32
	Keyword Keywords // OpKeyword
	Text    string   // a subtype, a kind of counter, a name, or a variable with its $ or @
	Mana    ManaCost // OpMana
	Mutated *Macro   // the prover's: what this use of a macro stands for, in the place of what its Spec says
	Line    int32    // where it was written, from 1
	Column  int32
}

// Arg returns the argument with this role, or nil.
func (n *Node) Arg(role Role) *Node {
	for i, p := range Specs[n.Op].Params {
		if p.Role == role && i < len(n.Args) {
			return n.Args[i]
		}
	}
	return nil
}

// With sets the argument with this role, and returns n. The Op must have such a parameter.
func (n *Node) With(role Role, arg *Node) *Node {
	params := Specs[n.Op].Params
	i := slices.IndexFunc(params, func(p Param) bool { return p.Role == role })
	n.Args = append(n.Args, make([]*Node, len(params)-len(n.Args))...)
	n.Args[i] = params[i].wrap(arg)
	return n
}

// Flagged adds flags, and returns n.
func (n *Node) Flagged(flags Flags) *Node {
	n.Flags |= flags
	return n
}

// New builds a node from its leading arguments. One item may stand for a list of one.
func New(op Op, args ...*Node) *Node {
	n := &Node{Op: op, Args: args}
	if params := Specs[op].Params; !Specs[op].Variadic {
		n.Args = make([]*Node, len(params))
		for i, arg := range args {
			n.Args[i] = params[i].wrap(arg)
		}
	}
	return n
}

func (p Param) wrap(arg *Node) *Node {
	if p.List && arg != nil && arg.Op != OpList {
		return New(OpList, arg)
	}
	return arg
}

// Walk visits n and everything below it, parents first.
func (n *Node) Walk(visit func(*Node)) {
	if n == nil {
		return
	}
	visit(n)
	for _, arg := range n.Args {
		arg.Walk(visit)
	}
}

// Clone copies the whole tree.
func (n *Node) Clone() *Node {
	if n == nil {
		return nil
	}
	c := *n
	c.Args = slices.Clone(n.Args)
	for i, arg := range c.Args {
		c.Args[i] = arg.Clone()
	}
	return &c
}

// Same reports whether two trees, either of which may be missing, say the same, wherever each was written.
func Same(a, b *Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Op == b.Op && a.Flags == b.Flags && a.N == b.N && a.Keyword == b.Keyword && a.Text == b.Text && a.Mana == b.Mana && a.Mutated == b.Mutated &&
		slices.EqualFunc(a.Args, b.Args, Same)
}
