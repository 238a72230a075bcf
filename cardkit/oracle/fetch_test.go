package oracle_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/resources"
)

// fetchTwoPages fetches over an old extract from a server whose second page is given, and returns the waits.
func fetchTwoPages(t *testing.T, dir resources.Dir, second http.HandlerFunc) ([]time.Duration, error) {
	t.Helper()
	if err := atomicfile.WriteFile(dir.Extract("aaa"), []byte("old")); err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/api/second", second)
	mux.HandleFunc("/api/cards/search", func(w http.ResponseWriter, r *http.Request) {
		if q := r.URL.Query().Get("q"); q != "set:aaa" || r.Header.Get("Accept") == "" || !strings.HasPrefix(r.UserAgent(), "manaproof/") {
			t.Errorf("query %q with headers %v", q, r.Header)
		}
		fmt.Fprintf(w, `{"object":"list","total_cards":2,"has_more":true,"next_page":"http://%s/api/second","data":[%s]}`, r.Host, owl)
	})
	server := httptest.NewServer(mux)
	defer server.Close()
	var waits []time.Duration
	fetcher := oracle.Fetcher{BaseURL: server.URL + "/api/"}
	fetcher.Client.Sleep = func(_ context.Context, d time.Duration) error {
		waits = append(waits, d)
		return nil
	}
	_, err := fetcher.Fetch(t.Context(), dir, "AAA")
	return waits, err
}

func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func TestFetchFollowsPagesAtScryfallsPace(t *testing.T) {
	dir := resources.Dir(t.TempDir())
	waits, err := fetchTwoPages(t, dir, answer(200, `{"object":"list","total_cards":2,"data":[`+split+"]}"))
	if err != nil || fmt.Sprint(waits) != "[500ms]" {
		t.Fatalf("error %v, waits %v", err, waits)
	}
	if e, err := oracle.Open(dir, "aaa"); err != nil || fmt.Sprint(e.Names()) != "[Tin Öwl Up // Down]" {
		t.Errorf("saved %v, %v", e, err)
	}
}

func TestAFailedFetchKeepsTheOldFile(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another server was asked") }))
	defer other.Close()
	for want, second := range map[string]http.HandlerFunc{
		"404 Not Found: No such set.": answer(404, `{"object":"error","details":"No such set."}`),
		"429 Too Many Requests":       answer(429, ""),
		"with a Scryfall list":        answer(200, "<html>"),
		"the server counts 2":         answer(200, `{"object":"list","total_cards":2,"data":[]}`),
		"is no card":                  answer(200, `{"object":"list","data":[{}]}`),
		"never end":                   answer(200, `{"object":"list","has_more":true,"next_page":"/api/second"}`),
		"is not on":                   answer(200, `{"object":"list","has_more":true,"next_page":"`+other.URL+`"}`),
		"unexpected EOF":              func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "99") },
	} {
		dir := resources.Dir(t.TempDir())
		_, err := fetchTwoPages(t, dir, second)
		if kept, _ := os.ReadFile(dir.Extract("aaa")); !strings.Contains(fmt.Sprint(err), want) || string(kept) != "old" {
			t.Errorf("got %v and the file %q, want %s", err, kept, want)
		}
	}
}
