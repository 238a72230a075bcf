package syntax

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

func (p *parser) failAt(t *token, format string, args ...any) *diag.Diagnostic {
	return p.fail(int(t.line), int(t.column), format, args...)
}

// slab is how many nodes or arguments are allocated at once.
const slab = 64

func (p *parser) newNode(e *expr, op def.Op, args int) *def.Node {
	if len(p.nodes) == 0 {
		p.nodes = make([]def.Node, slab)
	}
	n := &p.nodes[0]
	p.nodes = p.nodes[1:]
	n.Op, n.Line, n.Column = op, e.line, e.column
	if args > 0 {
		if len(p.args) < args {
			p.args = make([]*def.Node, max(args, slab))
		}
		n.Args, p.args = p.args[:args:args], p.args[args:]
	}
	return n
}

func (e *expr) count() (n int) {
	for arg := e.first; arg != nil; arg = arg.next {
		n++
	}
	return n
}

func (p *parser) refuseLabel(e *expr) {
	if e.label.text != "" {
		p.failAt(&e.label, "`%s` names no argument here", e.label.text).Note("A named argument belongs to the node whose parentheses it is in, or to the line that it is indented below.")
	}
}

// resolve gives e the meaning that fits a parameter. After a fault it returns nil.
func (p *parser) resolve(e *expr, param def.Param) *def.Node {
	if len(p.block.Errors) >= maxErrors {
		return nil
	}
	if e.kind == tokenParam && e.form == formAtom {
		return p.parameter(e, param)
	}
	isList := e.form == formList || e.form == formBlock
	if param.List {
		param.List = false
		if !isList {
			list := p.newNode(e, def.OpList, 1)
			list.Args[0] = p.resolve(e, param)
			return list
		}
		list := p.newNode(e, def.OpList, e.count())
		for i, item := 0, e.first; item != nil; i, item = i+1, item.next {
			p.refuseLabel(item)
			list.Args[i] = p.resolve(item, param)
		}
		return list
	}
	if e.form == formBlock && e.first != nil && e.first == e.last && e.first.label.text == "" {
		return p.resolve(e.first, param)
	}
	if isList {
		p.failAt(&e.token, "a list stands where %s is needed", aKind(param.Kind)).Note("Write one value; `a | b` is either of two selectors.")
		return nil
	}
	if e.first == nil {
		if n, done := p.leaf(e, param); done {
			return n
		}
	}
	m, ok := lookup(e.text, param.Kind)
	if !ok {
		p.misplaced(e, param.Kind)
		return nil
	}
	spec := &def.Specs[m.op]
	if spec.Variadic {
		return p.chain(e, m.op, param)
	}
	n := p.newNode(e, m.op, len(spec.Params))
	n.N, n.Keyword = m.n, m.keyword
	if spec.Leaf && e.first != nil {
		p.failAt(&e.first.token, "`%s` takes no arguments", e.text).Note("Separate items with commas, and join selectors with `&` or `|`.")
	} else {
		p.bind(n, e)
	}
	return n
}

// leaf reads what the vocabulary doesn't hold: literals and open-ended words.
func (p *parser) leaf(e *expr, param def.Param) (n *def.Node, done bool) {
	fits := func(op def.Op) bool { return def.Specs[op].Kind&param.Kind != 0 }
	textLeaf := func(op def.Op, s string) (*def.Node, bool) {
		n := p.newNode(e, op, 0)
		n.Text = s
		return n, true
	}
	switch {
	case e.kind == tokenNumber && fits(def.OpNumber):
		value, err := strconv.Atoi(e.text)
		if err != nil || value > MaxNumber || value < -MaxNumber {
			p.failAt(&e.token, "%s is past the limit of %d", e.text, MaxNumber).Note("Write a smaller number.")
		}
		n = p.newNode(e, def.OpNumber, 0)
		n.N = int32(value)
		return n, true
	case e.kind == tokenVar && fits(def.OpVar):
		return textLeaf(def.OpVar, strings.ToLower(e.text))
	case e.kind == tokenString:
		for _, op := range [...]def.Op{def.OpName, def.OpSubtype, def.OpCounter} {
			if fits(op) {
				return textLeaf(op, text.Plain(e.text[1:len(e.text)-1]))
			}
		}
	case e.kind == tokenMana && fits(def.OpMana):
		if _, named := lookup(e.text, param.Kind); !named {
			return p.mana(e), true
		}
	case (e.kind == tokenWord || e.kind == tokenBoost) && fits(def.OpCounter):
		return textLeaf(def.OpCounter, strings.ToLower(e.text))
	case e.kind == tokenWord && namesKeyword(param):
		if keyword, ok := def.KeywordNamed(strings.ToLower(e.text)); ok {
			n = p.newNode(e, def.OpKeyword, 0)
			n.Keyword, n.N = keyword.Bit, int32(keyword.Macro)
			return n, true
		}
	case e.kind == tokenWord && fits(def.OpSubtype):
		if _, known := lookup(e.text, param.Kind); known {
			break
		}
		if printed, ok := RealSubtype(e.text); ok {
			return textLeaf(def.OpSubtype, printed)
		}
		if e.text[0] < 'a' || e.text[0] > 'z' {
			if !reserved(e.text) {
				return textLeaf(def.OpSubtype, e.text)
			}
		}
	}
	return nil, false
}

func (p *parser) mana(e *expr) *def.Node {
	n := p.newNode(e, def.OpMana, 0)
	var err error
	if n.Mana, err = def.ParseManaCost(e.text); err != nil {
		p.failAt(&e.token, "%v", err).Note("Other costs are items of their own: `[{1}{R}, {T}, energy(2)]`.")
	}
	return n
}

// misplaced reports a value that has no meaning of the kind wanted.
func (p *parser) misplaced(e *expr, want def.Kind) {
	var kinds def.Kind
	for _, m := range vocabulary()[strings.ToLower(e.text)] {
		kinds |= def.Specs[m.op].Kind
	}
	if kinds == 0 && e.kind == tokenWord {
		candidates, hint := Words(want), kindHint(want)
		if want&def.Specs[def.OpSubtype].Kind != 0 && e.first == nil {
			candidates = append(candidates, RealSubtypes()...)
		}
		if strings.EqualFold(e.text, "else") {
			candidates, hint = nil, "`else` stands alone on its line, indented like the line that it answers."
		}
		suggest(p.failAt(&e.token, "unknown %s `%s`", KindName(want), e.text), e.text, candidates, hint)
		return
	}
	if kinds == 0 {
		kinds = map[tokenKind]def.Kind{tokenNumber: def.KindAmount, tokenMana: def.KindMana, tokenBoost: def.KindCounter, tokenString: def.KindName, tokenVar: def.KindVar}[e.kind]
	}
	hint := kindHint(want)
	switch {
	case kinds&(def.KindCost|def.KindMana) != 0 && want == def.KindEffect:
		hint = "Several costs go in brackets: `[{1}, {T}]`."
	case kinds&def.KindChange != 0 && want&(def.KindEffect|def.KindStatic) != 0:
		hint = "A change stands under `affect`, which stands under STATIC or `lasting`."
	case kinds&def.KindStatic != 0 && want == def.KindEffect:
		hint = "Put it under `lasting`, with a duration."
	case kinds&def.KindSelector != 0 && want == def.KindCondition:
		hint = "Make a condition of a selector with `exists(...)` or `is(..., ...)`."
	case kinds&def.KindCondition != 0 && want == def.KindSelector:
		hint = "Make a selector of a condition with `where(...)`."
	}
	p.failAt(&e.token, "`%s` is %s, but %s is needed here", e.text, aKind(kinds), aKind(want)).Note("%s", hint)
}

func kindHint(want def.Kind) string {
	if want == def.KindVar {
		return "A variable is written `$name`."
	}
	if words := Words(want); len(words) > 0 && len(words) <= 20 {
		return "Write one of: " + strings.Join(words, ", ") + "."
	}
	return "docs/nodes.md lists every " + KindName(want) + "."
}

// chain resolves the terms of `&`, `|` or `!`, which are of the kind wanted of the whole.
func (p *parser) chain(e *expr, op def.Op, param def.Param) *def.Node {
	n := p.newNode(e, op, e.count())
	n.Args = n.Args[:0]
	for term := e.first; term != nil; term = term.next {
		p.refuseLabel(term)
		if arg := p.resolve(term, param); arg != nil && arg.Op == op && op != def.OpNot {
			n.Args = append(n.Args, arg.Args...)
		} else {
			n.Args = append(n.Args, arg)
		}
	}
	return n
}

// bind matches the arguments of e with the parameters and flags of n.
func (p *parser) bind(n *def.Node, e *expr) {
	spec := &def.Specs[n.Op]
	var given uint64
	faults := len(p.block.Errors)
	set := func(i int, arg *expr) {
		if given&(1<<i) != 0 {
			p.failAt(&arg.token, "`%s` is given its `%s` twice", spec.Name, spec.Params[i].Name).Note("Usage: %s", Usage(n.Op))
			return
		}
		given |= 1 << i
		n.Args[i] = p.resolve(arg, spec.Params[i])
	}
	nextRequired := func() int {
		for i := range spec.Params {
			if !spec.Params[i].Optional && given&(1<<i) == 0 {
				return i
			}
		}
		return -1
	}
	for arg := e.first; arg != nil; arg = arg.next {
		if arg.label.text != "" {
			if i := p.named(n.Op, &arg.label); i >= 0 {
				set(i, arg)
			}
		}
	}
	for arg := e.first; arg != nil && len(p.block.Errors) < maxErrors; arg = arg.next {
		i := nextRequired()
		switch flag := flagOf(spec, arg); {
		case arg.label.text != "":
		case arg.form == formBlock && blockParam(spec) >= 0:
			set(blockParam(spec), arg)
		case arg.form == formBlock:
			p.failAt(&arg.token, "`%s` takes no indented lines", spec.Name).Note("Indent this line like the one above it.")
		case flag != 0 && (i < 0 || !means(arg.text, spec.Params[i].Kind)):
			n.Flags |= flag
		case i < 0 || i == blockParam(spec) && hasBlock(e):
			p.surplus(n.Op, arg)
		default:
			set(i, arg)
		}
	}
	if i := nextRequired(); i >= 0 && len(p.block.Errors) == faults {
		p.failAt(&e.token, "`%s` lacks its `%s`", spec.Name, spec.Params[i].Name).Note("Usage: %s", Usage(n.Op))
	}
}

func hasBlock(e *expr) bool {
	for arg := e.first; arg != nil; arg = arg.next {
		if arg.form == formBlock && arg.label.text == "" {
			return true
		}
	}
	return false
}

func means(word string, kind def.Kind) bool {
	_, ok := lookup(word, kind)
	return ok
}

func (p *parser) surplus(op def.Op, arg *expr) {
	spec := &def.Specs[op]
	d := p.failAt(&arg.token, "`%s` has no place for `%s`", spec.Name, arg.text)
	suggest(d, arg.text, spec.Flags.Words(), "Optional arguments are written `name: value`, and a list `[a, b]`.")
	d.Note("Usage: %s", Usage(op))
}

func (p *parser) named(op def.Op, label *token) int {
	spec := &def.Specs[op]
	i := slices.IndexFunc(spec.Params, func(param def.Param) bool { return strings.EqualFold(param.Name, label.text) })
	if i < 0 {
		d := p.failAt(label, "`%s` has no argument named `%s`", spec.Name, label.text)
		var names []string
		for _, param := range spec.Params {
			names = append(names, param.Name)
		}
		if hint := text.DidYouMean(label.text, names); hint != "" {
			d.Note("%s", hint)
		}
		d.Note("Usage: %s", Usage(op))
	}
	return i
}

// flagOf is the flag of spec that arg names, or none.
func flagOf(spec *def.Spec, arg *expr) def.Flags {
	if spec.Flags == 0 || arg.form != formAtom || arg.kind != tokenWord || arg.first != nil {
		return 0
	}
	for i, name := range def.FlagsNames {
		if spec.Flags&(1<<i) != 0 && strings.EqualFold(name, arg.text) {
			return 1 << i
		}
	}
	return 0
}
