package setup

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Limits on a setup, far above real use.
const (
	MaxSize  = 1 << 20 // bytes
	maxNodes = 200_000 // values read, counting each use of a YAML alias
)

// Source is the text of a setup, and where it stands.
type Source struct {
	File      string
	Text      string
	FirstLine int // of Text in File
	Step      int // the scenario's step that gives it
}

// reader walks yaml.Nodes by hand, since the library's decoder drops or misreads too much in silence.
// It keeps the first error, after which its methods return zero values.
type reader struct {
	Source
	lines []string
	nodes int
	err   *diag.Diagnostic
}

func (r *reader) origin(n *yaml.Node) Origin {
	o := Origin{Step: r.Step, File: r.File, Line: r.FirstLine + n.Line - 1}
	if n.Line >= 1 && n.Line <= len(r.lines) {
		o.Source = r.lines[n.Line-1]
	}
	return o
}

func (r *reader) check(n *yaml.Node, err *lang.Error) {
	if err != nil && r.err == nil {
		r.err = r.origin(n).Diagnostic(err, n.Value)
	}
}

func (r *reader) fail(n *yaml.Node, format string, args ...any) {
	r.check(n, lang.Errorf(lang.Span{}, format, args...))
}

// parse returns the root of the one document, or nil if there is none.
func (r *reader) parse() *yaml.Node {
	if len(r.Text) > MaxSize {
		r.fail(&yaml.Node{Line: 1}, "the setup is too large: the limit is %d bytes", MaxSize)
		return nil
	}
	r.lines = strings.Split(r.Text, "\n")
	tidy := make([]string, len(r.lines))
	for i, line := range r.lines {
		tidy[i] = quoteValue(plainTabs(strings.Map(plainSpacing, line)))
	}
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(tidy, "\n")))
	var root *yaml.Node
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root
		case err != nil:
			r.syntaxError(err)
			return nil
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case root != nil:
			r.fail(document.Content[0], "a setup is one YAML document, and a second one starts here")
			return nil
		default:
			root = document.Content[0]
		}
	}
}

// plainSpacing undoes a word processor's spaces, dashes and quotes one for one, since indentation matters.
func plainSpacing(c rune) rune {
	if c < 0x80 {
		return c
	}
	if plain := []rune(text.Plain("[" + string(c) + "]")); len(plain) == 3 {
		return plain[1]
	}
	return -1
}

// plainTabs leaves only the tabs that indent, whose width nobody can know.
func plainTabs(line string) string {
	content := strings.TrimLeft(line, " \t")
	if content == "" || content[0] == '#' {
		return content
	}
	return line[:len(line)-len(content)] + strings.ReplaceAll(content, "\t", " ")
}

// quoteValue quotes the two values that people leave bare though YAML can't read them: several mana symbols,
// and a card's name with a colon in it.
func quoteValue(line string) string {
	key, value, _ := strings.Cut(line, ": ")
	value, _, _ = strings.Cut(value, " #")
	value = strings.TrimSpace(value)
	switch strings.ToLower(strings.TrimLeft(key, " -")) {
	case "mana":
		if strings.Count(value, "{") > 1 && value[0] == '{' {
			return key + ": " + strconv.Quote(value)
		}
	case "card", "attached-to":
		if strings.Contains(value, ": ") && !strings.ContainsAny(value, `"{}[],`) && value[0] != '\'' {
			return key + ": " + strconv.Quote(value)
		}
	}
	return line
}

func (r *reader) syntaxError(err error) {
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if rest, ok := strings.CutPrefix(message, "line "); ok {
		number, what, _ := strings.Cut(rest, ": ")
		if n, err := strconv.Atoi(number); err == nil {
			message, line = what, n
		}
	}
	fault := lang.Errorf(lang.Span{}, "this is not valid YAML: %s", message)
	if i := slices.IndexFunc(r.lines, func(l string) bool { return strings.HasPrefix(strings.TrimLeft(plainTabs(l), " "), "\t") }); i >= 0 {
		line = i + 1
		fault = fault.Note("YAML is indented with spaces, not tabs.")
	} else {
		fault = fault.Note(`Check the indentation here and just below, and put quotes around mana ("{R}{G}") and names with a colon.`)
	}
	r.check(&yaml.Node{Line: line}, fault)
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

func isPlain(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Style == 0 && !isNull(n) }

// children returns a node's content with aliases followed, and counts it against the limit.
func (r *reader) children(n *yaml.Node) []*yaml.Node {
	if r.nodes += len(n.Content); r.nodes > maxNodes {
		r.fail(n, "the setup has too many values: the limit is %d, counting each use of a YAML alias", maxNodes)
	}
	if r.err != nil {
		return nil
	}
	list := slices.Clone(n.Content)
	for i, child := range list {
		if child.Kind == yaml.AliasNode {
			list[i] = child.Alias
		}
	}
	return list
}

type pair struct {
	name       string // the key, folded
	key, value *yaml.Node
}

// pairs reads a map. Where keys are given, they are the only ones allowed.
func (r *reader) pairs(n *yaml.Node, what string, keys []string) []pair {
	if isNull(n) {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		r.fail(n, "%s is written as key: value pairs", what)
		return nil
	}
	var list []pair
	seen := map[string]bool{}
	for kv := range slices.Chunk(r.children(n), 2) {
		p := pair{r.word(kv[0], "a key").Key, kv[0], kv[1]}
		switch {
		case keys != nil && !slices.Contains(keys, p.name):
			r.check(p.key, lang.OutOfScope(p.name))
			r.check(p.key, lang.Errorf(lang.Span{}, "unknown key %q in %s", p.key.Value, what).
				Note(text.DidYouMean(p.name, keys)).Note("The keys are "+strings.Join(keys, ", ")+"."))
		case seen[p.name]:
			r.fail(p.key, "the key %q is written twice", p.key.Value)
		}
		if r.err != nil {
			return nil
		}
		seen[p.name], list = true, append(list, p)
	}
	return list
}

// items reads a list. One value stands for a list of one.
func (r *reader) items(n *yaml.Node, what string) []*yaml.Node {
	if isNull(n) {
		r.fail(n, "%s has no value: write [] for an empty list", what)
		return nil
	}
	if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	list := r.children(n)
	if i := slices.IndexFunc(list, isNull); i >= 0 {
		r.fail(list[i], "an item of %s is empty", what)
		return nil
	}
	return list
}

func wordOf(s string) lang.Word { return lang.Word{Text: text.Plain(s), Key: text.Fold(s)} }

func (r *reader) word(n *yaml.Node, what string) lang.Word {
	w := wordOf(n.Value)
	switch {
	case n.Kind != yaml.ScalarNode:
		r.fail(n, "%s takes one value, not a list or a map", what)
	case isNull(n) || w.Key == "":
		r.fail(n, "%s has no value", what)
	case len(w.Text) > lang.MaxText:
		r.fail(n, "%s is too long: the limit is %d bytes", what, lang.MaxText)
	}
	return w
}

// number reads decimal digits only, so 010 is ten and 2.7 is an error.
func (r *reader) number(n *yaml.Node, what string, least int32) *int32 {
	value, err := lang.Number(r.word(n, what))
	if r.check(n, err); value < least {
		r.fail(n, "%s is at least %d", what, least)
	}
	return &value
}

func (r *reader) boolean(n *yaml.Node, what string) *bool {
	w := r.word(n, what)
	value := w.Key == "true" || w.Key == "yes"
	if !value && w.Key != "false" && w.Key != "no" {
		r.fail(n, "%s is true or false, not %q", what, w.Text)
	}
	return &value
}
