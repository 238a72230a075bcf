package report

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

// patience is how long the browser may take to start, and then for each subtest.
const patience = time.Minute

// Keys that are no character, as WebDriver numbers them.
const keyEnter, keyEnd, keyHome, keyLeft = "\ue006", "\ue010", "\ue011", "\ue012"

// A tab is what the tests need of a browser. Whatever its console says fails the test that started it.
type tab interface {
	navigate(ctx context.Context, address string) error
	resize(ctx context.Context, width, height int64) error
	evaluate(ctx context.Context, expression string) (string, error) // which gives a string
	press(ctx context.Context, keys string) error
	click(ctx context.Context, x, y float64) error
}

// browser is a tab that opens a report from its files.
type browser struct {
	*testing.T
	tab tab
	ctx context.Context
	dir string
}

// inEachBrowser runs a test on a report in Chromium and in Firefox, and skips the one that is missing.
func inEachBrowser(t *testing.T, dir string, test func(browser)) {
	for _, kind := range []struct {
		programs []string
		start    func(t *testing.T, program string) tab
	}{
		{[]string{"chromium", "chromium-browser", "google-chrome"}, startChromium},
		{[]string{"firefox", "firefox-esr"}, startFirefox},
	} {
		t.Run(kind.programs[0], func(t *testing.T) {
			i := slices.IndexFunc(kind.programs, func(name string) bool { _, err := exec.LookPath(name); return err == nil })
			if i < 0 {
				t.Skip("it is not on PATH")
			}
			test(browser{t, kind.start(t, kind.programs[i]), t.Context(), dir})
		})
	}
}

func (b browser) run(name string, test func(browser)) {
	b.Run(name, func(t *testing.T) {
		ctx, stop := context.WithTimeout(b.ctx, patience)
		defer stop()
		fresh := browser{t, b.tab, ctx, b.dir}
		fresh.resize(1440, 900)
		test(fresh)
	})
}

// write turns to a report on a workspace of these files and one scenario.
func (b *browser) write(files map[string]string, sets ...string) {
	w := b.TempDir()
	files["features/a.feature"] = "Feature: F\n  Scenario: S\n    Then Bob has 20 life\n"
	for name, content := range files {
		check(b, atomicfile.WriteFile(filepath.Join(w, name), []byte(content)))
	}
	b.dir = b.TempDir()
	must(Write(b.Context(), sourceOf(w, sets...), b.dir))
}

func (b browser) resize(width, height int64) {
	b.Helper()
	check(b, b.tab.resize(b.ctx, width, height))
}

func (b browser) press(keys string) {
	b.Helper()
	check(b, b.tab.press(b.ctx, keys))
}

func (b browser) open(page string) {
	b.Helper()
	folder := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(b.dir), "/")}
	// A query of its own has the page loaded afresh, even where only the part after # differs.
	name, fragment, _ := strings.Cut(page, "#")
	check(b, b.tab.navigate(b.ctx, fmt.Sprintf("%s/%s?%d#%s", &folder, name, visits.Add(1), fragment)))
}

var visits atomic.Int64

// await asks until an expression is true. A page that is being left answers with an error, which is no answer.
func (b browser) await(expression string) {
	b.Helper()
	for {
		if holds, _ := b.tab.evaluate(b.ctx, "String(Boolean("+expression+"))"); holds == "true" {
			return
		}
		select {
		case <-b.ctx.Done():
			b.Fatalf("this never came to hold: %s", expression)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// leave does what leads to another page, and waits for that. It looks at the page and not at events, which can be missed.
func (b browser) leave(action func()) {
	b.Helper()
	b.value("window.left = true")
	action()
	// Firefox shows an empty page between the two.
	b.await(`!window.left && location.protocol === "file:" && document.readyState === "complete"`)
}

// click waits until a click can reach an element. In a part with content-visibility, that is some frames after the page has loaded.
func (b browser) click(selector string) {
	b.Helper()
	if b.value(fmt.Sprintf("!(window.aimed = document.querySelector(%q))", selector)) == "true" {
		b.Fatalf("there is no %s to click", selector)
	}
	b.await(`(aimed.scrollIntoView({block: "center"}), box = aimed.getClientRects()[0], middle = [box.x + box.width / 2, box.y + box.height / 2], aimed.contains(document.elementFromPoint(...middle)))`)
	var middle [2]float64
	b.read("middle", &middle)
	check(b, b.tab.click(b.ctx, middle[0], middle[1]))
}

func (b browser) follow(selector string) {
	b.Helper()
	b.leave(func() { b.click(selector) })
}

func (b browser) value(expression string) string {
	b.Helper()
	value, err := b.tab.evaluate(b.ctx, "String("+expression+")")
	check(b, err)
	return value
}

func (b browser) read(expression string, into any) {
	b.Helper()
	check(b, json.Unmarshal([]byte(b.value("JSON.stringify("+expression+")")), into))
}

// expect compares the texts of the visible elements that a selector finds.
func (b browser) expect(selector string, want ...string) {
	b.Helper()
	var got []string
	b.read(fmt.Sprintf("[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.textContent)", selector), &got)
	if diff := cmp.Diff(append([]string{}, want...), got); diff != "" {
		b.Errorf("%s (-want +got):\n%s", selector, diff)
	}
}
