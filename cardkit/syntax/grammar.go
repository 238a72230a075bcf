package syntax

import (
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

type form uint8

const (
	formAtom     form = iota // a word with or without arguments, or a literal
	formList                 // [a, b]
	formOperator             // infix or prefix
	formBlock                // indented lines
)

// An expr is a piece of an ability before its words have a meaning, which depends on the kind wanted of it.
type expr struct {
	token
	form              form
	label             token // the name before a colon
	first, last, next *expr // its arguments, and the argument after it
}

func (e *expr) add(arg *expr) *expr {
	if e.first == nil {
		e.first = arg
	} else {
		e.last.next = arg
	}
	e.last = arg
	return e
}

func (p *parser) newExpr(t token, f form) *expr {
	if len(p.exprs) == cap(p.exprs) {
		p.exprs = make([]expr, 0, 256)
	}
	p.exprs = append(p.exprs, expr{token: t, form: f})
	return &p.exprs[len(p.exprs)-1]
}

const keywordLine = "KEYWORD"

// abilityLine reads an outermost line that is not a header, with everything indented below it.
func (p *parser) abilityLine(l *line) {
	p.exprs = p.exprs[:0]
	word, _ := l.head()
	before := len(p.block.Errors)
	items := p.newExpr(token{}, formBlock)
	p.statement(items, items)
	first := items.first
	if first != nil && first.kind == tokenWord && strings.EqualFold(first.text, keywordLine) {
		p.keywordLine(first, len(p.block.Errors) > before)
		return
	}
	if first == nil || !means(first.text, def.KindAbility) {
		p.block.Errors = p.block.Errors[:before]
		hint := "A block holds header lines, then lines that start with " + strings.Join(AbilityLines(), ", ") + "; what they do is indented below them."
		suggest(p.fail(l.number, 0, "%q starts no line of a block", word), word, append(AbilityLines(), headerWords...), hint)
		return
	}
	if len(p.block.Errors) == before {
		p.addAbilities(items)
	}
}

func (p *parser) keywordLine(e *expr, faulty bool) {
	if faulty {
		return
	}
	if e.first == nil {
		p.failAt(&e.token, "KEYWORD lists no ability").Note("Write `KEYWORD flying, trample`.")
	}
	p.addAbilities(e)
}

func (p *parser) addAbilities(list *expr) {
	for e := list.first; e != nil; e = e.next {
		if e.form == formBlock && e.label.text == "" {
			p.addAbilities(e)
		} else {
			p.refuseLabel(e)
			p.face().Abilities = append(p.face().Abilities, p.resolve(e, def.Param{Kind: def.KindAbility}))
		}
	}
}

// statement reads one line and those indented below it. It adds what they say to the block, or to
// the block's owner if the line is a named argument.
func (p *parser) statement(owner, block *expr) {
	l := &p.lines[p.next]
	p.lex()
	head, second := p.tokens[0], &p.tokens[min(1, len(p.tokens)-1)]
	var last *expr
	switch {
	case head.kind == tokenWord && second.is(":") && p.tokens[2].kind == tokenEnd:
		p.at, last = 2, p.newExpr(head, formBlock)
		last.label = head
		owner.add(last)
	case head.kind == tokenWord && second.is(":"):
		last = p.arguments(owner)
	case head.kind == tokenWord && !second.is(",") && (!second.is("(") || !second.glued):
		p.at, last = 1, p.newExpr(head, formAtom)
		block.add(last)
		if second.kind != tokenEnd {
			p.arguments(last)
		}
	default:
		last = p.arguments(block)
	}
	if p.peek().kind != tokenEnd {
		p.unexpected("a comma or the end of the line")
	}
	p.indented(last, l.indent)
	if p.next < len(p.lines) && p.lines[p.next].indent == l.indent && isElse(&p.lines[p.next]) {
		p.lex()
		otherwise := p.newExpr(p.tokens[0], formBlock)
		otherwise.label = p.tokens[0]
		last.add(otherwise)
		p.indented(otherwise, l.indent)
	}
}

func isElse(l *line) bool { return strings.EqualFold(uncommented(l.text), "else") }

// indented reads the lines that are indented further than outer into e.
func (p *parser) indented(e *expr, outer string) {
	block, first := e, p.next
	if e.form != formBlock {
		block = p.newExpr(token{}, formBlock)
	}
	for p.next < len(p.lines) && len(p.lines[p.next].indent) > len(outer) {
		l := &p.lines[p.next]
		if l.indent != p.lines[first].indent || !strings.HasPrefix(l.indent, outer) {
			p.fail(l.number, 0, "this line's indentation matches no line above it").Note("Indent the lines of one block alike, with spaces or with tabs.")
		}
		if p.depth++; p.depth > MaxDepth {
			p.fail(l.number, 0, "nested deeper than the limit of %d", MaxDepth).Note("Say it in fewer parts.")
			p.next = len(p.lines)
		} else {
			p.statement(e, block)
		}
		p.depth--
	}
	if block.first != nil && block != e {
		block.token = block.first.token
		e.add(block)
	} else if block == e && e.first == nil {
		p.failAt(&e.token, "nothing is indented below `%s`", e.text).Note("Indent its lines further than this one.")
	}
}

func (p *parser) peek() *token { return &p.tokens[p.at] }

func (p *parser) accept(symbol string) bool {
	if !p.peek().is(symbol) {
		return false
	}
	p.at++
	return true
}

// unexpected reports the next token and abandons the line.
func (p *parser) unexpected(wanted string) {
	t := p.peek()
	switch {
	case p.broken:
	case t.kind == tokenEnd:
		p.failAt(t, "the line ends where %s is needed", wanted).Note("A line goes on to the next only while a bracket is open.")
	default:
		hint := "Arguments are separated by commas; inside a line, a node's arguments go in parentheses: `name(a, b)`."
		switch t.text {
		case "/":
			hint = "A counter is written with signs, as +1/+1. Power and toughness are two arguments. Divide with `divide-down` or `divide-up`."
		case "and", "or", "not", "&", "|":
			hint = "Join terms with `&` and `|`, and negate one with `!`."
		case `"`:
			hint = "The closing quote is missing."
		}
		p.failAt(t, "found `%s` where %s is needed", t.text, wanted).Note("%s", hint)
	}
	p.abandon()
}

func (p *parser) abandon() { p.broken, p.at = true, len(p.tokens)-1 }

// arguments reads `a, name: b` into e, and returns the last.
func (p *parser) arguments(e *expr) *expr {
	for {
		var label token
		if t := p.peek(); t.kind == tokenWord && p.tokens[p.at+1].is(":") {
			label = *t
			p.at += 2
		}
		arg := p.expression(levelOr)
		arg.label = label
		e.add(arg)
		if !p.accept(",") || p.peek().is(")") || p.peek().is("]") {
			return arg
		}
	}
}

// The levels of binding, loosest first.
const (
	levelOr = iota + 1
	levelAnd
	levelNot
	levelCompare
	levelSum
	levelProduct
	levelAtom
)

func infixLevel(symbol string) int {
	switch symbol {
	case "|":
		return levelOr
	case "&":
		return levelAnd
	case "=", "!=", "<", "<=", ">", ">=":
		return levelCompare
	case "+", "-":
		return levelSum
	case "*":
		return levelProduct
	}
	return 0
}

// expression reads operators that bind at least as tightly as level.
func (p *parser) expression(level int) *expr {
	if p.depth++; p.depth > MaxDepth && !p.broken {
		p.failAt(p.peek(), "nested deeper than the limit of %d", MaxDepth).Note("Say it in fewer parts.")
		p.abandon()
	}
	left := p.operand()
	for t := *p.peek(); t.kind == tokenSymbol && infixLevel(t.text) >= level; t = *p.peek() {
		p.at++
		right := p.expression(infixLevel(t.text) + 1)
		switch {
		case t.text == "!=":
			not := t
			not.text, t.text = "!", "="
			left = p.newExpr(not, formOperator).add(p.newExpr(t, formOperator).add(left).add(right))
		case infixLevel(t.text) <= levelAnd && left.form == formOperator && left.text == t.text:
			left.add(right)
		default:
			left = p.newExpr(t, formOperator).add(left).add(right)
		}
	}
	p.depth--
	return left
}

func (p *parser) operand() *expr {
	t := *p.peek()
	switch {
	case t.kind != tokenSymbol && t.kind != tokenEnd:
		p.at++
		e := p.newExpr(t, formAtom)
		if t.kind == tokenWord && p.accept("(") {
			p.bracketed(e, ")")
		}
		return e
	case p.accept("["):
		return p.bracketed(p.newExpr(t, formList), "]")
	case p.accept("("):
		e := p.expression(levelOr)
		if !p.accept(")") {
			p.unexpected("`)`")
		}
		return e
	case p.accept("!"):
		return p.newExpr(t, formOperator).add(p.expression(levelNot))
	case p.accept("+"):
		return p.expression(levelAtom)
	case p.accept("-"):
		number := token{kind: tokenNumber, text: "0", line: t.line, column: t.column}
		if next := p.peek(); next.kind == tokenNumber {
			p.at++
			number.text = "-" + next.text
			return p.newExpr(number, formAtom)
		}
		return p.newExpr(t, formOperator).add(p.newExpr(number, formAtom)).add(p.expression(levelAtom))
	}
	p.unexpected("a value")
	return p.newExpr(t, formAtom)
}

func (p *parser) bracketed(e *expr, closer string) *expr {
	if !p.accept(closer) {
		if p.arguments(e); !p.accept(closer) {
			p.unexpected("a comma or `" + closer + "`")
		}
	}
	return e
}
