package scenario

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/play"
)

// Baseline is the known differences of another engine: the scenarios that fail on it or are incomparable.
// With one, any other such scenario fails the run, and so does a listed one that passes.
type Baseline struct {
	path    string
	known   map[baselineKey]difference
	remarks []string // the comment lines
}

// baselineKey names a scenario in a way that outlasts edits above it.
type baselineKey struct{ file, title string }

type difference struct {
	verdict Verdict // Failed or Incomparable
	why     string
	line    int
}

const baselineHead = "verdict\tfile\tscenario\twhy"

var baselineKind = atomicfile.Kind{Name: "baseline", Start: `(#.*\n\s*)*verdict\t`}

// ReadBaseline reads a baseline. If it is to be updated, it need not exist yet.
func ReadBaseline(path string, toUpdate bool) (*Baseline, error) {
	content, err := text.ReadFile(path, text.MaxSize)
	if err != nil && (!toUpdate || !errors.Is(err, fs.ErrNotExist)) {
		return nil, err
	}
	return parseBaseline(path, content)
}

func parseBaseline(path, content string) (*Baseline, error) {
	b := &Baseline{path: path, known: map[baselineKey]difference{}}
	for i, line := range strings.Split(content, "\n") {
		cells := strings.SplitN(line, "\t", 4)
		verdict, known := map[string]Verdict{Failed.String(): Failed, Incomparable.String(): Incomparable}[text.Fold(cells[0])]
		switch {
		case strings.HasPrefix(line, "#"):
			b.remarks = append(b.remarks, line)
		case strings.TrimSpace(line) == "", text.Fold(cells[0]) == "verdict":
		case !known || len(cells) < 3:
			return nil, diag.New(path, i+1, "a line of a baseline has failed or incomparable, a file, a scenario and a reason, with tabs between them").WithSource(line)
		default:
			key := baselineKey{strings.TrimSpace(cells[1]), text.Plain(cells[2])}
			if earlier, twice := b.known[key]; twice {
				return nil, diag.New(path, i+1, "line %d lists this scenario too", earlier.line).WithSource(line)
			}
			b.known[key] = difference{verdict, strings.TrimSpace(strings.Join(cells[3:], "")), i + 1}
		}
	}
	return b, nil
}

// baselineKey numbers the scenarios of a file that share a title, from the second on.
func (c *Case) baselineKey() baselineKey {
	title, n := c.Title(), 1
	for _, earlier := range c.Feature.Scenarios[:max(slices.Index(c.Feature.Scenarios, c.Scenario), 0)] {
		if earlier.Name == c.Name && earlier.Title() == title {
			n++
		}
	}
	if n > 1 {
		title = fmt.Sprintf("%s #%d", title, n)
	}
	return baselineKey{c.File, text.Plain(title)}
}

// Strays are the lines that name no scenario of a suite.
func (b *Baseline) Strays(s *Suite) (strays diag.List) {
	left := maps.Clone(b.known)
	for _, c := range s.Cases {
		delete(left, c.baselineKey())
	}
	for key, known := range left {
		strays = append(strays, diag.New(b.path, known.line, "%s has no scenario %s", key.file, text.Quote(key.title)))
	}
	slices.SortFunc(strays, func(x, y *diag.Diagnostic) int { return cmp.Compare(x.Line, y.Line) })
	return strays
}

// differs reports whether a result is one that a baseline can list. A fault of the adapter is no difference of the engine's.
func (r *Result) differs() bool {
	return r.Verdict == Incomparable || r.Verdict == Failed && r.played && r.Failure.Class != play.AdapterFault
}

// judge gives a result its verdict in the light of the baseline.
func (b *Baseline) judge(r *Result) {
	known, listed := b.known[r.baselineKey()]
	switch {
	case listed && r.differs() && known.verdict == r.Verdict:
		r.Verdict = KnownDifference
		r.Failure.Notes = slices.Insert(r.Failure.Notes, 0, "Known difference: "+known.why)
	case listed && r.Failure == nil:
		d := diag.New(b.path, known.line, "the baseline lists %s, but it passes", r.Place()).Note("Remove the line, or run with --update-baseline.")
		r.Verdict, r.Failure = Failed, &play.Failure{Diagnostic: d, Class: play.BadScenario, Step: len(r.Steps) - 1}
	case r.Verdict == Incomparable, listed && r.Verdict == Unsupported:
		r.Failure.Notes = slices.Insert(r.Failure.Notes, 0, fmt.Sprintf("It is %s, which is not what %s says.", r.Verdict, b.path))
		r.Verdict = Failed
	}
}

// Record lists a result that was reached without the baseline, or takes it off the list. A reason that is there stays.
func (b *Baseline) Record(r *Result) {
	key := r.baselineKey()
	switch known := b.known[key]; {
	case r.differs() && (known.verdict != r.Verdict || known.why == ""):
		b.known[key] = difference{verdict: r.Verdict, why: text.Plain(r.Failure.Message)}
	case r.Verdict != Failed && !r.differs():
		delete(b.known, key)
	}
	if r.differs() {
		r.Verdict = KnownDifference
	}
}

// Save writes the baseline back.
func (b *Baseline) Save() error {
	var out bytes.Buffer
	fmt.Fprintln(&out, strings.Join(append(slices.Clone(b.remarks), baselineHead), "\n"))
	for _, key := range slices.SortedFunc(maps.Keys(b.known), func(x, y baselineKey) int { return cmp.Or(cmp.Compare(x.file, y.file), cmp.Compare(x.title, y.title)) }) {
		fmt.Fprintf(&out, "%s\t%s\t%s\t%s\n", b.known[key].verdict, key.file, key.title, b.known[key].why)
	}
	return baselineKind.WriteFile(b.path, out.Bytes())
}
