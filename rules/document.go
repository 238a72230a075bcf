// Package rules reads and fetches the Comprehensive Rules, and checks that every citation of them in a workspace
// still points at the text that it was written against.
package rules

import (
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// A Rule is one numbered entry. The text of a chapter or section is its title.
type Rule struct {
	Number   Number
	Text     string // paragraphs are separated by "\n"
	Examples []string
}

// String writes the rule and its examples, a paragraph a line.
func (r Rule) String() string {
	return strings.Join(append([]string{string(r.Number) + " " + r.Text}, r.Examples...), "\n")
}

// A Document is one edition of the Comprehensive Rules.
type Document struct {
	File    string
	Edition string // the date on which it takes effect, as it is printed
	Rules   []Rule // in order

	index map[Number]int
}

// Rule returns the entry with this number.
func (d *Document) Rule(n Number) (Rule, bool) {
	i, ok := d.index[n]
	if !ok {
		return Rule{}, false
	}
	return d.Rules[i], true
}

// Under returns the entry with this number followed by all that it holds, or nil if there is none.
func (d *Document) Under(n Number) []Rule {
	start, ok := d.index[n]
	if !ok {
		return nil
	}
	end := start + 1
	for ; end < len(d.Rules); end++ {
		above := d.Rules[end].Number
		for above != "" && above != n {
			above = above.Parent()
		}
		if above == "" {
			break
		}
	}
	return d.Rules[start:end:end]
}

// ReadFile reads the rules in Wizards' text format. For a missing file the error is fs.ErrNotExist.
func ReadFile(path string) (*Document, error) {
	content, err := text.ReadFile(path, text.MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, content)
}

// Parse reads decoded rules in Wizards' text format, or an excerpt of them. Errors name file.
func Parse(file, content string) (*Document, error) {
	d, _, err := parse(file, content)
	return d, err
}

// parse also reports whether the rules run on to the glossary, as those of a whole edition do.
func parse(file, content string) (d *Document, whole bool, err error) {
	d = &Document{File: file, Edition: unknownEdition, index: map[Number]int{}}
	inBody, lineNumber := false, 0
	for line := range strings.Lines(content) {
		lineNumber++
		line = strings.Join(strings.Fields(line), " ")
		first, rest, _ := strings.Cut(line, " ")
		n := Number(strings.TrimSuffix(first, "."))
		switch {
		// A title needs its full stop, or a paragraph that starts with a count would pass for one.
		case n.wellFormed() && (n.isRule() || string(n) != first):
			if !inBody && n.isRule() {
				inBody = true
				d.dropContents(n)
			}
			if _, twice := d.index[n]; twice && inBody {
				return nil, false, diag.New(file, lineNumber, "rule %s appears twice", n)
			}
			d.index[n] = len(d.Rules)
			d.Rules = append(d.Rules, Rule{Number: n, Text: rest})
		case !inBody:
			if _, date, ok := strings.Cut(line, "effective as of "); ok {
				d.Edition = strings.TrimSuffix(date, ".")
			}
		case strings.EqualFold(line, "Glossary"):
			return d, true, nil
		case first == "Example:":
			last := &d.Rules[len(d.Rules)-1]
			last.Examples = append(last.Examples, line)
		case line != "":
			last := &d.Rules[len(d.Rules)-1]
			if last.Text += "\n" + line; len(last.Text) > maxRuleSize {
				return nil, false, diag.New(file, lineNumber, "rule %s runs on for more than %d bytes", last.Number, maxRuleSize)
			}
		}
	}
	if !inBody {
		return nil, false, diag.New(file, 0, "no numbered rules found").
			Note("Expected the Comprehensive Rules as text; 'manaproof rules fetch' downloads them.")
	}
	return d, false, nil
}

const (
	unknownEdition = "an unknown date"
	maxRuleSize    = 64 << 10
)

// dropContents forgets the table of contents, which repeats every title. Only the titles of the first rule's
// own chapter and section stay.
func (d *Document) dropContents(first Number) {
	var titles []Rule
	for _, n := range []Number{first[:1], first[:3]} {
		if title, ok := d.Rule(n); ok {
			titles = append(titles, title)
		}
	}
	d.Rules = titles
	clear(d.index)
	for i, title := range titles {
		d.index[title.Number] = i
	}
}
