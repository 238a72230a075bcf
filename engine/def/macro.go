package def

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A Macro is shorthand that the rules define: a keyword ability, a keyword action or a predefined token. It is written
// in the card language, and used like any other node.
type Macro struct {
	Words     string // as the rules spell it
	Rule      string // that defines it, such as "702.6a"
	VarietyOf string // the keyword that it also counts as, if any
	// Body gives what it stands for, with an OpParam wherever an argument goes. The nodes are shared, and never changed.
	Body func() []*Node
}

var macros = map[string][]Op{}

// Define adds a macro to Specs, and returns its Op. It is only for the initialization of a package.
func Define(spec Spec) Op {
	op := Op(len(Specs))
	Specs, macros[spec.Name] = append(Specs, spec), append(macros[spec.Name], op)
	return op
}

// MacroNamed is the macro of this name that can stand as one of the kinds, or OpInvalid.
func MacroNamed(name string, kind Kind) Op {
	for _, op := range macros[name] {
		if Specs[op].Kind&kind != 0 {
			return op
		}
	}
	return OpInvalid
}

// IsMacro reports whether a node is the use of a macro: of any, or of one of those named.
func (n *Node) IsMacro(names ...string) bool {
	spec := &Specs[n.Op]
	for _, name := range names {
		if spec.Macro != nil && spec.Name == name {
			return true
		}
	}
	return spec.Macro != nil && len(names) == 0
}

// Expand writes out the use of a macro, by one level. The arguments are shared with the use, and all else stands at its
// line. The macro's own variables get names that no card can spell, so that neither sees the other's.
func Expand(use *Node) []*Node {
	x := expansion{use: use, suffix: " in " + Specs[use.Op].Name}
	return x.items(cmp.Or(use.Mutated, Specs[use.Op].Macro).Body())
}

// Expanded returns a tree with every macro in it written out. Where there is none, that is the tree itself.
func Expanded(n *Node) []*Node {
	if !n.holdsMacro() {
		return []*Node{n}
	}
	var list []*Node
	if n.IsMacro() {
		for _, part := range Expand(n) {
			list = append(list, Expanded(part)...)
		}
		return list
	}
	for _, arg := range n.Args {
		list = append(list, Expanded(arg)...)
	}
	c := *n
	c.Args = list
	return []*Node{&c}
}

func (n *Node) holdsMacro() bool {
	return n != nil && (n.IsMacro() || slices.ContainsFunc(n.Args, (*Node).holdsMacro))
}

type expansion struct {
	use    *Node
	suffix string
}

// items copies the members of a list. An argument that is a list gives all of its own, and one that is left out none.
func (x *expansion) items(written []*Node) []*Node {
	list := make([]*Node, 0, len(written))
	for _, item := range written {
		switch c := x.copy(item); {
		case c == nil, c.Op == OpRemember && c.Arg(RoleAs) == nil:
		case c.Op == OpList:
			list = append(list, c.Args...)
		default:
			list = append(list, c)
		}
	}
	return list
}

func (x *expansion) copy(written *Node) *Node {
	switch {
	case written == nil:
		return nil
	case written.Op == OpParam:
		return x.use.Args[written.N]
	}
	c := *written
	c.Line, c.Column, c.Flags = x.use.Line, x.use.Column, c.Flags|x.use.Flags&FlagMuted
	switch {
	case c.Op == OpVar && strings.HasPrefix(c.Text, "$"): // two uses in one ability don't share it
		c.Text += x.suffix + strconv.Itoa(int(c.Line)) + ":" + strconv.Itoa(int(c.Column))
	case c.Op == OpVar:
		c.Text += x.suffix
	case Specs[c.Op].Variadic:
		c.Args = x.items(written.Args)
	case len(written.Args) > 0:
		c.Args = make([]*Node, len(written.Args))
		for i, arg := range written.Args {
			c.Args[i] = x.copy(arg)
		}
	}
	return &c
}
