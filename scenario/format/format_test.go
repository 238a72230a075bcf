package format_test

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/format"
)

const oddName = `</testcase> & "]]>" \`

func run(name string, w io.Writer, files map[string]string) {
	features := fstest.MapFS{}
	for path, content := range files {
		features[path] = &fstest.MapFile{Data: []byte(content)}
	}
	suite, err := scenario.Load(scenario.Workspace{Features: features}, scenario.Selection{})
	if err != nil {
		log.Fatal(err)
	}
	printer, err := format.New(name, w, false)
	if err != nil {
		log.Fatal(err)
	}
	tally, _ := suite.Run(context.Background(), scenario.Options{}, printer.Print)
	if err := printer.Close(tally); err != nil {
		log.Fatal(err)
	}
}

func mixed(name string) string {
	var out strings.Builder
	run(name, &out, map[string]string{
		"a.feature": "Feature: A\x1b[2J\nScenario: " + oddName + "\nThen Bob has 20 life\nAnd Bob has 1 life\nAnd Bob has 20 life\nScenario: B\nThen Bob has 20 life\n",
		"b.feature": "broken",
		"c.feature": "Feature: C\n@known-bug\nScenario: C\nThen Bob has 1 life\n",
	})
	return out.String()
}

func TestJUnit(t *testing.T) {
	var doc struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Cases    []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(mixed("junit")), &doc); err != nil {
		t.Fatal(err)
	}
	if doc.Tests != 4 || doc.Failures != 2 || doc.Cases[0].Name != oddName || !strings.Contains(doc.Cases[0].Failure, "features/a.feature:4: ") {
		t.Errorf("%+v", doc)
	}
}

func TestCucumber(t *testing.T) {
	var doc []struct {
		Elements []struct {
			Name  string
			Steps []struct{ Result struct{ Status string } }
		}
	}
	if err := json.Unmarshal([]byte(mixed("cucumber")), &doc); err != nil {
		t.Fatal(err)
	}
	want := "[{[{" + oddName + " [{{passed}} {{failed}} {{skipped}}]} {B [{{passed}}]}]} {[{The file cannot be read [{{failed}}]}]} {[{C [{{skipped}}]}]}]"
	if got := fmt.Sprint(doc); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestJUnitNamesDiffer(t *testing.T) {
	const same = "Scenario: S\nThen Bob has 20 life\n"
	var out bytes.Buffer
	run("junit", &out, map[string]string{"a.feature": "Feature: A\n" + same + "Rule: One\n" + same + "Rule: Two\n" + same + same, "b.feature": "Feature: A\n" + same})
	var doc struct {
		Cases []struct {
			Name string `xml:"name,attr"`
		} `xml:"testsuite>testcase"`
	}
	err := xml.Unmarshal(out.Bytes(), &doc)
	if got := fmt.Sprint(doc.Cases); err != nil || got != "[{S} {One - S} {Two - S} {Two - S #2} {S #2}]" {
		t.Error(got, err)
	}
}

func TestCanonicalCucumber(t *testing.T) {
	var out bytes.Buffer
	run("cucumber-canonical", &out, map[string]string{"a.feature": "@JIRA-12\nFeature: A\n@proves:Giant-Growth\nScenario: S\nThen Bob has 20 life"})
	var doc struct {
		Implementation string
		Features       []struct {
			Elements []struct{ Tags []struct{ Name string } }
		}
	}
	err := json.Unmarshal(out.Bytes(), &doc)
	if got := fmt.Sprint(doc); err != nil || got != "{manaproof [{[{[{@JIRA-12} {@proves:Giant-Growth}]}]}]}" {
		t.Error(got, err)
	}
}

func TestTextEndsWithTheSummary(t *testing.T) {
	for _, name := range []string{"pretty", "progress"} {
		if out := mixed(name); !strings.HasSuffix(out, "\n4 scenarios (2 passed, 2 failed)\n") || strings.Contains(out, "\x1b") {
			t.Errorf("%q", out)
		}
	}
}

func ExampleNew() {
	run("pretty", os.Stdout, map[string]string{"life.feature": "Feature: Life\nScenario: Twenty\nThen Bob has 20 life"})
	// Output:
	// Feature: Life
	//
	//   Scenario: Twenty  # features/life.feature:2
	//     ✓ Then Bob has 20 life
	//
	// 1 scenarios (1 passed, 0 failed)
}
