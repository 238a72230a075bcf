package scenario

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cucumber/godog"

	"github.com/manaproof/manaproof/scenario/play"
)

// Run plays every case on godog, and reports each result in order before it counts it. Its only error is the context's.
func (s *Suite) Run(ctx context.Context, options Options, report func(*Result)) (Tally, error) {
	var tally Tally
	err := s.inBatches(ctx, &options, s.onGodog, func(r *Result) {
		report(r)
		tally.Add(r)
	})
	return tally, err
}

// opener is the one step that a scenario has in the text that godog reads. The scenario's own steps are nested in it:
// godog matches and calls each of them, but keeps no record of it, which would cost more than playing it.
const opener = "its steps"

// These are all the patterns that godog knows. Our own step table is far quicker than a pattern for each phrase.
var (
	openerStep = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^` + opener + `$`) })
	nestedStep = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[GWT]`) })
)

// silentFormat is the name of a formatter that prints nothing: results are printed in order, and several runs are under way.
var silentFormat = sync.OnceValue(func() string {
	const name = "manaproof-silent"
	godog.Format(name, "Prints nothing.", func(string, io.Writer) godog.Formatter { return silent{} })
	return name
})

func (s *Suite) onGodog(cases []*Case, options *Options, run *play.Run) []Result {
	if cases[0].Unreadable != nil {
		return s.direct(cases, options, run)
	}
	attempts := make([]*attempt, 0, len(cases))
	var a *attempt // the last of those
	var nested godog.Steps
	taken := 0
	status := godog.TestSuite{
		TestSuiteInitializer: func(suite *godog.TestSuiteContext) {
			sc := suite.ScenarioContext()
			sc.Before(func(ctx context.Context, _ *godog.Scenario) (context.Context, error) {
				c := cases[len(attempts)]
				a, nested, taken = s.attempt(c, options, run), nestedSteps(c), 0
				attempts = append(attempts, a)
				return ctx, nil
			})
			sc.Step(openerStep(), func() godog.Steps { return nested })
			sc.Step(nestedStep(), func() error {
				taken++
				return a.playTo(taken)
			})
		},
		Options: &godog.Options{
			Format: silentFormat(), Output: io.Discard, Strict: true,
			FeatureContents: []godog.Feature{{Name: FeaturesFolder, Contents: plainGherkin(cases)}},
		},
	}.Run()

	results := make([]Result, len(cases))
	explained := slices.ContainsFunc(attempts, func(a *attempt) bool { return a.over && a.result.Verdict == Failed })
	for i, c := range cases {
		if i < len(attempts) && attempts[i].over && (status == 0 || explained) {
			results[i] = attempts[i].result
			continue
		}
		failure := asFailure(c, fmt.Errorf("godog did not run this scenario to its end (status %d)", status))
		results[i] = Result{Case: c, Failure: failure, Again: s.again(c)}
	}
	return results
}

// plainGherkin writes out exactly the selected scenarios, one for each row of an outline. So godog needs none of
// its own filters, and never meets the spellings that it would skip or refuse.
func plainGherkin(cases []*Case) []byte {
	return []byte("Feature:\n" + strings.Repeat("Scenario:\n* "+opener+"\n", len(cases)))
}

// nestedSteps is a scenario's steps, its Backgrounds' included. godog nests none with a line break or a final colon.
func nestedSteps(c *Case) godog.Steps {
	steps := make(godog.Steps, len(c.Steps))
	for i, step := range c.Steps {
		steps[i] = step.Kind.String() + " " + strings.TrimRight(strings.ReplaceAll(step.Text, "\n", " "), ":")
	}
	return steps
}

type silent struct{}

func (silent) TestRunStarted()                                                      {}
func (silent) Feature(*godog.GherkinDocument, string, []byte)                       {}
func (silent) Pickle(*godog.Scenario)                                               {}
func (silent) Defined(*godog.Scenario, *godog.Step, *godog.StepDefinition)          {}
func (silent) Failed(*godog.Scenario, *godog.Step, *godog.StepDefinition, error)    {}
func (silent) Passed(*godog.Scenario, *godog.Step, *godog.StepDefinition)           {}
func (silent) Skipped(*godog.Scenario, *godog.Step, *godog.StepDefinition)          {}
func (silent) Undefined(*godog.Scenario, *godog.Step, *godog.StepDefinition)        {}
func (silent) Pending(*godog.Scenario, *godog.Step, *godog.StepDefinition)          {}
func (silent) Ambiguous(*godog.Scenario, *godog.Step, *godog.StepDefinition, error) {}
func (silent) Summary()                                                             {}
