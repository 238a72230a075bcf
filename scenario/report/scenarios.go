package report

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
)

// storiesPerPage bounds a viewer's page, which both this program and a browser hold whole.
const storiesPerPage = 200

// overviewLimit bounds each list of the overview.
const overviewLimit = 50

// scenarioList is a suite as it was played.
type scenarioList struct {
	scenario.Tally
	Files    int
	Pages    []*listedPage
	Failures []*outcome

	byPlace map[string]*outcome
}

// FirstFailures is as many as the overview lists.
func (l *scenarioList) FirstFailures() []*outcome {
	return l.Failures[:min(len(l.Failures), overviewLimit)]
}

// listedPage is the scenarios of one viewer. A browser lays out only those that are in sight.
type listedPage struct {
	part
	Outcomes []*outcome
}

// An outcome is what lists show of one scenario.
type outcome struct {
	Title   string   `json:"title"`
	Verdict string   `json:"verdict"`
	Tags    []string `json:"tags,omitempty"`
	// Headline is the first line of a failure. If a check failed, that says what is so, and Expected what the check claims.
	Headline string `json:"headline,omitempty"`
	Expected string `json:"expected,omitempty"`

	Link  link   `json:"-"`
	Place string `json:"-"`

	cites []string
}

func newOutcome(r *scenario.Result, page string) *outcome {
	o := &outcome{Title: r.Title(), Verdict: strings.ReplaceAll(r.Verdict.String(), " ", "-"), Tags: r.Tags, Link: link{page, r.Line}, Place: r.Place()}
	for _, tag := range r.Cites {
		o.cites = append(o.cites, tag.Value)
	}
	if f := r.Failure; f != nil {
		o.Headline = f.Message
		// A step with a doc string claims more than its line says.
		if (f.Class == play.StateCheck || f.Class == play.LegalityCheck) && r.Steps[f.Step].Kind == lang.Then && r.Steps[f.Step].Doc == nil {
			o.Expected = text.Plain(r.Steps[f.Step].Text)
			// Where the message quotes the claim too, what is so follows it.
			if i := strings.LastIndex(f.Message, ", but "); i >= 0 && strings.HasPrefix(f.Message, "expected ") {
				o.Headline = f.Message[i+len(", but "):]
			}
		}
	}
	return o
}

// record plays a suite, and writes its viewers into the folder as it goes. The offers are by a scenario's place.
func (s *site) record(ctx context.Context, suite *scenario.Suite, options scenario.Options, folder string, offers map[string][]cardLink) (*scenarioList, error) {
	var mu sync.Mutex
	films := map[*scenario.Case]*film{} // until each is hung, which takes far less room
	options.Play = func(c *scenario.Case, o *play.Options) {
		f := sketch(suite.Env, c)
		o.AfterStep = (&camera{film: f, steps: c.Steps}).follow
		mu.Lock()
		defer mu.Unlock()
		films[c] = f
	}
	take := func(c *scenario.Case) *film {
		mu.Lock()
		defer mu.Unlock()
		defer delete(films, c)
		return films[c]
	}
	l, pages := &scenarioList{byPlace: make(map[string]*outcome, len(suite.Cases))}, paginate(suite.Cases, folder, s.names)
	return l, suite.EachDirect(ctx, options, func(r *scenario.Result) {
		page, o, f := pages[0], newOutcome(r, pages[0].Page), take(r.Case)
		if f == nil || r.Failure != nil && r.Failure.Class == play.Panicked {
			f = sketch(suite.Env, r.Case)
		}
		if len(page.Stories) == 0 {
			l.begin(page.part)
		}
		l.add(r, o)
		if page.add(r, o, f, offers[o.Place]); page.First+len(page.Stories) > page.Last {
			s.addViewer(ctx, page)
			pages[0], pages = nil, pages[1:]
		}
	})
}

func (l *scenarioList) begin(p part) {
	if l.Pages = append(l.Pages, &listedPage{part: p}); p.First == 1 {
		l.Files++
	}
}

func (l *scenarioList) add(r *scenario.Result, o *outcome) {
	page := l.Pages[len(l.Pages)-1]
	page.Outcomes, l.byPlace[o.Place] = append(page.Outcomes, o), o
	if l.Add(r); r.Verdict == scenario.Failed {
		l.Failures = append(l.Failures, o)
	}
}

// paginate returns the empty viewers of some cases, in order: one for each file, or several for a long one.
func paginate(cases []*scenario.Case, folder string, names pageNames) (pages []*viewerPage) {
	for len(cases) > 0 {
		head := cases[0]
		total := slices.IndexFunc(cases, func(c *scenario.Case) bool { return c.File != head.File })
		if total < 0 {
			total = len(cases)
		}
		title := strings.TrimSuffix(strings.TrimPrefix(head.File, scenario.FeaturesFolder+"/"), ".feature")
		for done := 0; done < total; done += storiesPerPage {
			page := &viewerPage{part: part{Name: cmp.Or(head.Feature.Name, title), File: head.File, First: done + 1, Last: min(done+storiesPerPage, total), Total: total}}
			if done == 0 {
				page.Page = names.take(folder, title)
			} else {
				page.Page = names.take(folder, fmt.Sprintf("%s part %d", title, done/storiesPerPage+1))
				earlier := pages[len(pages)-1]
				earlier.Later, page.Earlier = &link{page.Page, cases[done].Line}, &link{earlier.Page, cases[done-1].Line}
			}
			pages = append(pages, page)
		}
		cases = cases[total:]
	}
	return pages
}
