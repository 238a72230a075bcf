package feature_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario/feature"
)

const sample = `@all
Feature: Sample
  The stack is last in, first out. They say so,
  and so do we.
  When a creature dies, it goes away.
  Rules: several.

  Background:
    Given Alice has 5 life

  @cr:704.5g @known-bug
  Scenario: Plain
    This one has a description,
    and it runs on.
    And Bob has 6 life # a comment
    * Alice controls "No. #1 # Fan"
    Then the position is:
      """yaml
      players:
        Bob: {life: 6}
      """

  Rule: Rows
    @proves:<card>
    Scenario Outline: A <card>
      When Alice casts "<card>"
      Then Bob has <life> life

      Examples:
        | card         | life |
        | Gaea's Liege | 1    |
        |              |      |
        | <life>       | 2    |
`

func outline(f *feature.File) (lines []string) {
	for _, s := range f.Scenarios {
		lines = append(lines, fmt.Sprintf("%d %s %v", s.Line, s.Title(), s.Tags))
		for _, step := range s.Steps {
			line := fmt.Sprintf("%d %s %s", step.Line, step.Kind, step.Text)
			if step.Doc != nil {
				line += fmt.Sprintf(" %d%q", step.Doc.Line, step.Doc.Text)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

var wantSample = []string{
	"12 Plain [@all @cr:704.5g @known-bug]",
	"9 Given Alice has 5 life",
	"15 Given Bob has 6 life",
	`16 Given Alice controls "No. #1 # Fan"`,
	`17 Then the position is: 19"players:\n  Bob: {life: 6}"`,
	"31 A Gaea's Liege (1) [@all @proves:gaeas-liege]",
	"9 Given Alice has 5 life",
	`26 When Alice casts "Gaea's Liege"`,
	"27 Then Bob has 1 life",
	"33 A <life> (2) [@all @proves:life]",
	"9 Given Alice has 5 life",
	`26 When Alice casts "<life>"`,
	"27 Then Bob has 2 life",
}

func TestTypingChangesNothing(t *testing.T) {
	habits := [][]string{
		{"Given ", "given "}, {"Given ", "GIVEN\t"}, {"Then ", "Then\u00a0"}, {"And Bob", "and  Bob"}, {"Scenario:", "scenario :"},
		{"Scenario Outline", "Scenario\u00a0outline"}, {"Examples", "EXAMPLES"}, {"\n      ", "\n\t\t"}, {"\n  @", "\n\u00a0\u200b@"},
		{`"""`, "“”“"}, {"@known-bug", "@Known‑Bug"}, {"life\n", "life \t\n"}, {"<life> life", "<Life> life"},
	}
	testkit.Check(t, func(t *rapid.T) {
		content := sample
		for _, habit := range rapid.SliceOfN(rapid.SampledFrom(habits), 0, 6).Draw(t, "habits") {
			content = strings.ReplaceAll(content, habit[0], habit[1])
		}
		f, err := feature.Parse("f", content)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(wantSample, outline(f)); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestRefusals(t *testing.T) {
	const head, check = "Feature: F\nScenario: S\n", "Then Bob has 20 life\n"
	const rows = "Feature: F\nScenario Outline: S\nThen Bob has <n> life\n"
	for _, c := range []struct{ content, want string }{
		{"", "f: the file has no scenarios"},
		{"# nothing\nFeature: F\n", "f:2: the file has no scenarios"},
		{check, `starts with "Feature:"`},
		{head, "f:2: this Scenario has no steps"},
		{head + "Gvien something of my own\n" + check, `f:3: this line would be skipped as a description: Gvien something`},
		{head + "The Bob has 3 life\n" + check, `Did you mean "Then"`},
		{head + "GivenAlice has 3 life\n" + check, `Did you mean "Given"`},
		{head + "Given: Alice has 3 life\n" + check, `Did you mean "Given"`},
		{head + "Alice has 3 life\n" + check, "A step starts with"},
		{head + "Suppose Alice has 3 life\n" + check, "A step starts with"},
		{head + check + "Tehn Bob has 3 life\n", `f:4: unexpected line: Tehn Bob`},
		{head + check + "Then\n", "f:4: unexpected"},
		{"Feature: F\nGiven Bob has 3 life\nScenario: S\n" + check, "f:2: "},
		{"Feature: F\nScenaro: lost\nScenario: S\n" + check, `Did you mean "Scenario:"`},
		{"Feature: F\nBakcgruond:\nScenario: S\n" + check, `Did you mean "Background:"`},
		{"Feature: F\nBackground:\nScenario lost\n" + check + "Scenario: S\n" + check, `Did you mean "Scenario:"`},
		{"Feature: F\nproves:fog\nScenario: S\n" + check, `Did you mean "@proves:fog"`},
		{head + "Background:\n" + check, "cannot start here"},
		{head + check + "Rule: R\n", "f:4: this Rule has no scenarios"},
		{head + "And Bob has 3 life\n", "Start with Given"},
		{head + "* Bob has 3 life\n", "Start with Given"},
		{head + check + "| a |\n| b |\n", "f:4: no step takes a table"},
		{head + check + "\"\"\"\nturn: 3\n", "f:4: this doc string is never closed"},
		{head + check + "\"\"\" turn: 3\n\"\"\"\n", "would be skipped"},
		{head + "Then Bob has <n> life\n", "<n> has no value"},
		{head + check + "@tag\n", "f:4: no heading follows"},
		{rows, "no Examples"},
		{rows + "Examples:\n", "no rows"},
		{rows + "Examples:\n| n |\n", "no rows"},
		{rows + "Examples:\n| n |\n| 1 |\nExamples:\n| n |\n", "f:7: these Examples have no rows"},
		{rows + "Examples:\n| m |\n| 1 |\n", "f:3: <n> is not a column"},
		{rows + "Examples:\n| n | N |\n| 1 | 2 |\n", "two columns"},
		{rows + "Examples:\n| n |\n| 1 | 2 |\n", "2 cells"},
		{rows + "Examples:\n| n |\n| 1 | 2\n", `f:6: "2" would be skipped`},
		{"# language: fr\nFonctionnalité: F\n", "only English"},
		{"# language: xx\n" + head + check, "only English"},
		{head + "Then " + strings.Repeat("x", 70_000), "f:3: this line is too long"},
		{rows + strings.Repeat(check, 2000) + "Examples:\n| n |\n" + strings.Repeat("| 1 |\n", 2000), "too many steps"},
		{"@proves: fog\n" + head + check, "a tag has no spaces"},
	} {
		if _, err := feature.Parse("f", c.content); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.200q: got %v, want %q", c.content, err, c.want)
		}
	}
}

func TestNearMissTags(t *testing.T) {
	for tags, refused := range map[string]bool{
		"@prove:fog @porves:fog @proves-fog @proves @proves: @proof:fog @proves:<card> @cr @cr613.4 @cr:layers @cr:61.3 @rc:613.4 @cr-613 " +
			"@known_bug @knownbug @known-bugs @known-bug:12 @kown-bug @generate": true,
		"@slow @combat @crew @pr:123 @groves @general @bug @cr:704 @cr:704.5aa @Proves:Fog": false,
	} {
		for tag := range strings.FieldsSeq(tags) {
			if _, err := feature.Parse("f", "Feature: F\n"+tag+"\nScenario: S\nThen x\n"); (err != nil) != refused {
				t.Errorf("%s: got %v", tag, err)
			}
		}
	}
}

func selected(t *testing.T, keep func(*feature.Scenario) bool) string {
	t.Helper()
	f, err := feature.Parse("f", sample)
	if err != nil {
		t.Fatal(err)
	}
	var lines []int
	for _, s := range f.Scenarios {
		if keep(s) {
			lines = append(lines, s.Line)
		}
	}
	return fmt.Sprint(lines)
}

func TestCovers(t *testing.T) {
	for line, want := range map[int]string{2: "[]", 9: "[12 31 33]", 11: "[12]", 13: "[12]", 21: "[12]", 22: "[]", 24: "[31 33]", 30: "[31 33]", 33: "[33]", 99: "[]"} {
		if got := selected(t, func(s *feature.Scenario) bool { return s.Covers(line) }); got != want {
			t.Errorf("line %d selects %s, want %s", line, got, want)
		}
	}
}

func TestTagFilter(t *testing.T) {
	for expression, want := range map[string]string{
		"@known-bug": "[12]", "~@known-bug": "[31 33]", "NOT known-bug": "[31 33]", "@proves:*": "[31 33]", "@cr:704": "[]",
		"@known-bug,@proves:life && ~@cr:704.5g": "[33]", "@known-bug or @proves:life and not @all": "[12]",
		"not (@known-bug or @proves:life)": "[31]",
	} {
		filter, err := feature.ParseTagFilter(expression)
		if err != nil {
			t.Fatal(err)
		}
		if got := selected(t, filter); got != want {
			t.Errorf("%s selects %s, want %s", expression, got, want)
		}
	}
	for _, bad := range []string{"", "@", "@a,", "@a @b", "(@a", "@a)", "not", "and @a", strings.Repeat("(", 5000)} {
		if _, err := feature.ParseTagFilter(bad); err == nil {
			t.Errorf("%.20q is accepted", bad)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, content string) {
		file, err := feature.Parse("f", content)
		if err != nil {
			if err.Error() == "" {
				t.Fatal("an error without a message")
			}
			return
		}
		if len(file.Scenarios) == 0 {
			t.Fatal("a file without scenarios is accepted")
		}
		for _, s := range file.Scenarios {
			if len(s.Steps) == 0 || s.Steps[0].Kind == 0 || !s.Covers(s.Steps[0].Line) {
				t.Fatalf("a malformed scenario: %+v", s)
			}
		}
	})
}

func FuzzTagFilter(f *testing.F) {
	f.Add("@a,@b && ~(@c or not @d*)")
	f.Fuzz(func(t *testing.T, expression string) {
		filter, err := feature.ParseTagFilter(expression)
		if err != nil {
			return
		}
		opposite, err := feature.ParseTagFilter("not ( " + expression + " )")
		if err != nil {
			if !strings.Contains(err.Error(), "too long") {
				t.Fatal(err)
			}
			return
		}
		for _, tags := range [][]string{nil, {"@a"}, {"@b", "@c"}, {"@a", "@dd"}} {
			var s feature.Scenario
			if s.Tags = tags; filter(&s) == opposite(&s) {
				t.Errorf("%q and its opposite agree on %q", expression, tags)
			}
		}
	})
}

func ExampleParse() {
	_, err := feature.Parse("life.feature", `Feature: Life
  Scenario: Players start with 20
    Tehn Alice has 20 life
    Then Bob has 20 life`)
	fmt.Println(err)
	// Output:
	// life.feature:3: this line would be skipped as a description: Tehn Alice has 20 life
	//   3 |     Tehn Alice has 20 life
	//     |     ^^^^
	//   Did you mean "Then", followed by a space?
}
