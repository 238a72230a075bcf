package format

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/feature"
)

// cucumber prints Cucumber's JSON report as it goes, a scenario a line.
type cucumber struct {
	out *bufio.Writer
	// The features are one list. The canonical schema puts that inside an object.
	before, after string
	feature       *feature.File
	err           error
}

type cukeHeading struct {
	URI         string `json:"uri,omitempty"`
	ID          string `json:"id"`
	Keyword     string `json:"keyword"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Line        int    `json:"line"`
}

type cukeScenario struct {
	cukeHeading
	Type  string     `json:"type"`
	Tags  []cukeTag  `json:"tags,omitempty"`
	Steps []cukeStep `json:"steps"`
}

type cukeTag struct {
	Name string `json:"name"`
}

type cukeStep struct {
	Keyword string     `json:"keyword"`
	Name    string     `json:"name"`
	Line    int        `json:"line"`
	Doc     *cukeDoc   `json:"doc_string,omitempty"`
	Result  cukeResult `json:"result"`
}

type cukeDoc struct {
	Value string `json:"value"`
	Line  int    `json:"line"`
}

type cukeResult struct {
	Status   stepStatus `json:"status"`
	Error    string     `json:"error_message,omitempty"`
	Duration int64      `json:"duration,omitempty"`
}

func (c *cucumber) Print(r *scenario.Result) {
	id, lead := text.Slug(r.File), ",\n"
	if r.Feature != c.feature {
		opening := "\n]},\n"
		if c.feature == nil {
			opening = c.before + "[\n"
		}
		heading, err := json.Marshal(cukeHeading{URI: r.File, ID: id, Keyword: "Feature", Name: r.Feature.Name, Line: r.Feature.Line})
		c.feature, c.err = r.Feature, cmp.Or(c.err, err)
		lead = opening + string(bytes.TrimSuffix(heading, []byte("}"))) + `,"elements":[` + "\n"
	}
	element := cukeScenario{
		cukeHeading: cukeHeading{ID: id + ";" + text.Slug(r.Name) + ";" + strconv.Itoa(r.Line), Keyword: "Scenario", Name: r.Title(), Line: r.Line},
		Type:        "scenario", Steps: cukeSteps(r),
	}
	element.Description = r.Trace // the schema has no other place for it
	for _, tag := range r.Written {
		element.Tags = append(element.Tags, cukeTag{tag})
	}
	encoded, err := json.Marshal(element)
	c.err = cmp.Or(c.err, err)
	fmt.Fprintf(c.out, "%s%s", lead, encoded)
}

// cukeSteps puts the scenario's time on its last step.
func cukeSteps(r *scenario.Result) []cukeStep {
	if r.Unreadable != nil {
		return []cukeStep{{Keyword: "Given ", Name: "the file is read", Line: r.Failure.Line, Result: cukeResult{Status: failed, Error: r.Message()}}}
	}
	steps := make([]cukeStep, len(r.Steps))
	for i, step := range r.Steps {
		steps[i] = cukeStep{Keyword: keyword(r, i) + " ", Name: step.Text, Line: step.Line, Result: cukeResult{Status: statusOf(r, i)}}
		if step.Doc != nil {
			steps[i].Doc = &cukeDoc{step.Doc.Text, step.Doc.Line - 1}
		}
		if steps[i].Result.Status == failed {
			steps[i].Result.Error = r.Message()
		}
	}
	last := &steps[len(steps)-1]
	last.Result.Duration = r.Duration.Nanoseconds()
	return steps
}

func (c *cucumber) Close(scenario.Tally) error {
	if c.feature == nil {
		fmt.Fprintln(c.out, c.before+"[]"+c.after)
	} else {
		fmt.Fprintln(c.out, "\n]}\n]"+c.after)
	}
	return cmp.Or(c.err, c.out.Flush())
}
