package gate_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"runtime/debug"
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/gate"
	"github.com/manaproof/manaproof/scenario/proof"
)

func awkwardReport() *gate.Report {
	return &gate.Report{Sections: []gate.Section{
		{Name: "fine"},
		{Name: "odd", Outcome: gate.Outcome{Faults: diag.List{diag.New("a,b:c.feature", 3, "100%% <wrong> & \"bad\"").Note("::warning::next")}}},
	}}
}

func TestAnnotationsKeepTextOnOneLine(t *testing.T) {
	const want = `::error file=sub/a%2Cb%3Ac.feature,line=3,title=manaproof odd::a,b:c.feature:3: 100%25 <wrong> & "bad"%0A  ::warning::next` + "\n"
	if got := awkwardReport().Annotations("sub"); got != want {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
}

func TestJUnitHoldsEveryCheck(t *testing.T) {
	var out bytes.Buffer
	if err := awkwardReport().WriteJUnit(&out); err != nil {
		t.Fatal(err)
	}
	var doc struct {
		Tests    int `xml:"tests,attr"`
		Failures []struct {
			Message string `xml:"message,attr"`
		} `xml:"testsuite>testcase>failure"`
	}
	if err := xml.Unmarshal(out.Bytes(), &doc); err != nil || doc.Tests != 2 || len(doc.Failures) != 1 || doc.Failures[0].Message != `100% <wrong> & "bad"` {
		t.Errorf("%v, %+v in\n%s", err, doc, &out)
	}
}

func TestScenariosRunOnGodog(t *testing.T) {
	features := fstest.MapFS{"a.feature": {Data: []byte("Feature: A\nScenario: S\n  Then godog is the caller\n")}}
	w := scenario.Workspace{Features: features}
	suite, err := scenario.Load(w, scenario.Selection{}, scenario.Then("godog is the caller", func(*scenario.Game, []string) error {
		if !bytes.Contains(debug.Stack(), []byte("github.com/cucumber/godog.")) {
			return errors.New("it is not")
		}
		return nil
	}))
	if err != nil {
		t.Fatal(err)
	}
	g := gate.Gate{Suite: suite, Prover: &proof.Prover{Auditor: &account.Auditor{Pool: suite.Pool}, Workspace: w}, Files: features}
	if report, err := g.Run(t.Context()); err != nil || !report.Passed() {
		t.Error(err, report)
	}
}

func ExampleGate_Run() {
	features := fstest.MapFS{"life.feature": {Data: []byte("Feature: Life\nScenario: Twenty at first\n  Then Bob has 20 life\n")}}
	w := scenario.Workspace{Features: features}
	suite, err := scenario.Load(w, scenario.Selection{})
	if err != nil {
		panic(err)
	}
	g := gate.Gate{Suite: suite, Prover: &proof.Prover{Auditor: &account.Auditor{Pool: suite.Pool}, Workspace: w}, Files: features}
	report, err := g.Run(context.Background())
	if err != nil {
		panic(err)
	}
	fmt.Println(report.Passed(), report.Sections[0].Summary)
	// Output: true 1 scenario (1 passed, 0 failed)
}
