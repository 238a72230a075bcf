package rules_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/rules"
)

func edition(t *testing.T, name string) *rules.Document {
	t.Helper()
	d, err := rules.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func realEdition(t *testing.T, name string) *rules.Document {
	t.Helper()
	dir := os.Getenv(resources.Variable)
	d, err := rules.ReadFile(filepath.Join(dir, "rules", name))
	if dir == "" || errors.Is(err, fs.ErrNotExist) {
		t.Skip("the resources lack", name)
	}
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func ExampleDocument_Under() {
	d, _ := rules.ReadFile("testdata/first.txt")
	for _, rule := range d.Under("100.1") {
		fmt.Println(rule)
	}
	// Output:
	// 100.1 An owl sits on a branch.
	// 100.1a A branch bears one owl.
	// A thick branch bears 200 owls.
	// Example: Two owls need two branches.
	// 100.1b A broken branch bears none. See rule 101.2.
}

func TestContentsAndGlossaryAreLeftOut(t *testing.T) {
	d := edition(t, "first")
	var got []rules.Number
	for _, r := range d.Rules {
		got = append(got, r.Number)
	}
	const want = "[1 100 100.1 100.1a 100.1b 100.2 100.3 101 101.1 101.1a 101.1b 101.2 101.2a 2 200 200.1]"
	if fmt.Sprint(got) != want || d.Edition != "May 1, 2000" || d.Rules[len(got)-1].Text != "An owl has two wings." {
		t.Errorf("got %+v", d)
	}
}

func TestParseFaults(t *testing.T) {
	for content, want := range map[string]string{
		"<html>":             "f: no numbered rules found",
		"100.1. A\n100.1. B": "f:2: rule 100.1 appears twice",
		"100.1. A\n" + strings.Repeat("word\n", 20_000): "runs on for more than",
	} {
		if _, err := rules.Parse("f", content); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNumbers(t *testing.T) {
	for typed, want := range map[string]rules.Number{"CR 100.1A": "100.1a", "@cr:100.1": "100.1", "100.1.": "100.1", "100": "100", "10.1": "", "100.a": "", "100.1.2": "", "": ""} {
		if got, ok := rules.ParseNumber(typed); ok != (want != "") || ok && got != want {
			t.Errorf("ParseNumber(%q) = %q, %v", typed, got, ok)
		}
	}
	if !slices.IsSortedFunc([]rules.Number{"1", "100", "100.9", "100.9z", "100.9aa", "100.10", "101", "2"}, rules.Number.Compare) {
		t.Error("numbers are out of order")
	}
}

func TestRealEditions(t *testing.T) {
	for name, entries := range map[string]int{"older/2016-09-30.txt": 2291, "older/2025-04-04.txt": 3201} {
		d := realEdition(t, name)
		if sorted := slices.IsSortedFunc(d.Rules, func(a, b rules.Rule) int { return a.Number.Compare(b.Number) }); len(d.Rules) != entries || !sorted {
			t.Errorf("%s has %d entries, want %d; sorted: %v", name, len(d.Rules), entries, sorted)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("1. A\n100. B\n100.1. C\nExample: D\nGlossary")
	f.Fuzz(func(t *testing.T, content string) {
		d, err := rules.Parse("f", content)
		if err != nil {
			return
		}
		for _, r := range d.Rules {
			if under := d.Under(r.Number); len(under) == 0 || under[0].Text != r.Text {
				t.Errorf("%s cannot be looked up", r.Number)
			}
		}
	})
}
