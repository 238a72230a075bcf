package format

import (
	"bufio"
	"encoding/xml"
	"fmt"

	"github.com/manaproof/manaproof/scenario"
)

// junit prints one document at the end, since the counts come first in it.
type junit struct {
	out   *bufio.Writer
	names map[[2]string]int // how often each class and name has come
	doc   struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []*junitSuite `xml:"testsuite"`
	}
}

type junitCounts struct {
	Name     string  `xml:"name,attr"`
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Skipped  int     `xml:"skipped,attr"`
	Time     seconds `xml:"time,attr"`
}

type seconds float64

// MarshalText avoids the exponent that a small float would get, which the schema forbids.
func (s seconds) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.6f", float64(s)), nil
}

type junitSuite struct {
	junitCounts
	File  string      `xml:"file,attr"`
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string       `xml:"name,attr"`
	Class   string       `xml:"classname,attr"`
	File    string       `xml:"file,attr"`
	Line    int          `xml:"line,attr,omitempty"`
	Time    seconds      `xml:"time,attr"`
	Failure *junitReason `xml:"failure"`
	Skipped *junitReason `xml:"skipped"`
	Output  string       `xml:"system-out,omitempty"`
}

type junitReason struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

func (j *junit) Print(r *scenario.Result) {
	if n := len(j.doc.Suites); n == 0 || j.doc.Suites[n-1].File != r.File {
		j.doc.Suites = append(j.doc.Suites, &junitSuite{junitCounts: junitCounts{Name: r.Feature.Name}, File: r.File})
	}
	suite := j.doc.Suites[len(j.doc.Suites)-1]
	c := junitCase{Name: j.name(r), Class: r.Feature.Name, File: r.File, Line: r.Line, Time: seconds(r.Duration.Seconds()), Output: r.Trace}
	switch r.Verdict {
	case scenario.Failed:
		c.Failure = &junitReason{Message: r.Failure.Message, Type: r.Failure.Class.String(), Text: r.Message()}
	case scenario.KnownBug, scenario.Unsupported, scenario.Incomparable, scenario.KnownDifference:
		c.Skipped = &junitReason{Message: r.Verdict.String() + ": " + r.Failure.Message}
	case scenario.Compiled:
		c.Skipped = &junitReason{Message: "dry run"}
	}
	suite.Cases = append(suite.Cases, c)
	suite.add(&c)
	j.doc.add(&c)
}

// name tells a test case from all others of its class, since readers of JUnit merge those that are named alike.
func (j *junit) name(r *scenario.Result) string {
	base := r.Title()
	if r.Rule != "" {
		base = r.Rule + " - " + base
	}
	first := [2]string{r.Feature.Name, base}
	key := first
	for j.names[key] > 0 {
		j.names[first]++
		key[1] = fmt.Sprintf("%s #%d", base, j.names[first])
	}
	j.names[key] = 1
	return key[1]
}

func (n *junitCounts) add(c *junitCase) {
	n.Tests++
	n.Time += c.Time
	if c.Failure != nil {
		n.Failures++
	}
	if c.Skipped != nil {
		n.Skipped++
	}
}

func (j *junit) Close(scenario.Tally) error {
	j.doc.Name = "manaproof"
	fmt.Fprint(j.out, xml.Header)
	encoder := xml.NewEncoder(j.out)
	encoder.Indent("", "  ")
	if err := encoder.Encode(&j.doc); err != nil {
		return err
	}
	fmt.Fprintln(j.out)
	return j.out.Flush()
}
