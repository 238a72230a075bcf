package english

import (
	"slices"
	"strconv"
	"strings"
)

// A node is a piece of a block, in the words of the card language. It becomes text, which package syntax then reads,
// so nothing here depends on how the engine holds its trees.
type node struct {
	head string // a word, an operator, "[" for a list, or a label with its colon; "" prints as nothing
	args []*node

	event int   // for that-object and its kin, the event that they speak of
	among *node // for a member, the group
}

// call builds a node. Arguments that are nil are left out.
func call(head string, args ...*node) *node {
	return &node{head: head, args: slices.DeleteFunc(slices.Clone(args), func(n *node) bool { return n == nil })}
}

func word(w string) *node { return &node{head: w} }

func integer(n int) *node { return word(strconv.Itoa(n)) }

func list(items ...*node) *node { return call("[", items...) }

func you() *node { return word("you") }

// nothing is a selector that denotes nothing, from which a variable can grow.
func nothing() *node { return not(word("permanent")) }

// anything is a selector that every object fits.
func anything() *node { return or(word("this"), word("other")) }

// with adds a named argument, unless its value is nil.
func (n *node) with(label string, value *node) *node {
	if value != nil {
		n.args = append(n.args, call(label+":", value))
	}
	return n
}

// flag adds a flag if it is set.
func (n *node) flag(name string, set bool) *node {
	if set {
		n.args = append(n.args, word(name))
	}
	return n
}

// arg returns the value of a named argument, or nil.
func (n *node) arg(label string) *node {
	for _, a := range n.args {
		if a.head == label+":" {
			return a.args[0]
		}
	}
	return nil
}

func (n *node) is(heads ...string) bool { return n != nil && slices.Contains(heads, n.head) }

func (n *node) isVariable() bool {
	return strings.HasPrefix(n.head, "$") || strings.HasPrefix(n.head, "@")
}

func chain(operator string, terms []*node) *node {
	n := &node{head: operator}
	for _, term := range terms {
		switch {
		case term == nil:
		case term.head == operator:
			n.args = append(n.args, term.args...)
		default:
			n.args = append(n.args, term)
		}
	}
	switch len(n.args) {
	case 0:
		return nil
	case 1:
		return n.args[0]
	}
	return n
}

func and(terms ...*node) *node { return chain("&", terms) }

func or(terms ...*node) *node { return chain("|", terms) }

func not(n *node) *node {
	if n.head == "!" {
		return n.args[0]
	}
	return call("!", n)
}

// negatedIf is n, or its opposite.
func negatedIf(negated bool, n *node) *node {
	if negated {
		return not(n)
	}
	return n
}

// product multiplies two amounts, of which the second may be missing.
func product(a, b *node) *node {
	switch {
	case b == nil || a.is("0"):
		return a
	case a.is("1"):
		return b
	}
	return call("*", a, b)
}

// contains reports whether n or anything below it passes a test.
func (n *node) contains(test func(*node) bool) bool {
	return n != nil && (test(n) || slices.ContainsFunc(n.args, func(a *node) bool { return a.contains(test) }))
}

func (n *node) mentions(heads ...string) bool {
	return n.contains(func(part *node) bool { return part.is(heads...) })
}

// rewrite replaces, in place, the parts below n for which change returns a node. It doesn't look into those.
func (n *node) rewrite(change func(*node) *node) {
	for i, a := range n.args {
		if changed := change(a); changed != nil {
			n.args[i] = changed
		} else {
			a.rewrite(change)
		}
	}
}

// parentOf is the node below n that holds another, or nil.
func (n *node) parentOf(child *node) (parent *node) {
	n.contains(func(part *node) bool {
		if slices.Contains(part.args, child) {
			parent = part
		}
		return parent != nil
	})
	return parent
}

// items lists what a block holds.
func (n *node) items() []*node {
	return slices.DeleteFunc(slices.Clone(n.args), func(a *node) bool { return a.head == "" })
}

func (n *node) String() string {
	var b strings.Builder
	n.write(&b)
	return b.String()
}

// text is String for a node that may be missing.
func (n *node) text() string {
	if n == nil {
		return ""
	}
	return n.String()
}

func (n *node) write(b *strings.Builder) {
	switch n.head {
	case "[":
		n.writeArgs(b, "[", ", ", "]")
	case "&", "|", "+", "-", "*", "=", "<", "<=", ">", ">=":
		n.writeArgs(b, "(", " "+n.head+" ", ")")
	case "!":
		n.writeArgs(b, "!", "", "")
	default:
		b.WriteString(n.head)
		if strings.HasSuffix(n.head, ":") {
			n.writeArgs(b, " ", "", "")
		} else if slices.ContainsFunc(n.args, (*node).prints) {
			n.writeArgs(b, "(", ", ", ")")
		}
	}
}

// prints is false for a place that was kept and not needed, and for a named block with nothing in it.
func (n *node) prints() bool {
	return n.head != "" && (!n.is("do:", "else:") || slices.ContainsFunc(n.args[0].args, (*node).prints))
}

func (n *node) writeArgs(b *strings.Builder, before, between, after string) {
	b.WriteString(before)
	separator := ""
	for _, a := range n.args {
		if a.prints() {
			b.WriteString(separator)
			a.write(b)
			separator = between
		}
	}
	b.WriteString(after)
}

// line writes an ability as a line of a block.
func (n *node) line() string {
	if !n.is("spell", "activated", "triggered", "static", "defines", "enchant") {
		return "KEYWORD " + n.String()
	}
	var b strings.Builder
	n.writeArgs(&b, strings.ToUpper(n.head)+" ", ", ", "")
	return b.String()
}
