package download_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/manaproof/manaproof/internal/download"
)

func ExampleClient_Get() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, r.UserAgent() == download.UserAgent, " ", r.Header.Get("Accept"))
	}))
	defer server.Close()
	u, _ := download.ParseBase(server.URL)
	body, err := download.Client{}.Get(context.Background(), u, "text/plain")
	fmt.Println(string(body), err)
	// Output: true text/plain <nil>
}

func TestRetries(t *testing.T) {
	for _, c := range []struct {
		statuses   []int
		retryAfter string
		waits      string
		ok         bool
	}{
		{[]int{429, 200}, "", "[30s]", true},
		{[]int{429, 200}, "1", "[30s]", true},
		{[]int{429, 200}, "45", "[45s]", true},
		{[]int{429}, "3600", "[]", false},
		{[]int{429, 429}, "", "[30s]", false},
		{[]int{503, 500, 200}, "", "[1s 2s]", true},
		{[]int{503, 503, 503}, "", "[1s 2s]", false},
		{[]int{403}, "", "[]", false},
		{[]int{206}, "", "[]", false},
	} {
		t.Run(fmt.Sprint(c.statuses, c.retryAfter), func(t *testing.T) {
			requests := 0
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Retry-After", c.retryAfter)
				requests++
				w.WriteHeader(c.statuses[min(requests, len(c.statuses))-1])
			}))
			defer server.Close()
			var waits []time.Duration
			client := download.Client{Sleep: func(_ context.Context, d time.Duration) error {
				waits = append(waits, d)
				return nil
			}}
			u, _ := download.ParseBase(server.URL)
			_, err := client.Get(t.Context(), u, "*/*")
			if (err == nil) != c.ok || fmt.Sprint(waits) != c.waits || requests != len(c.statuses) {
				t.Errorf("error %v after %d requests and waits %v", err, requests, waits)
			}
		})
	}
}

func TestAPauseEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := (download.Client{}).Pause(ctx, time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestARedirectStaysOnItsSite(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the other site is asked") }))
	defer other.Close()
	site := http.NewServeMux()
	site.Handle("/away", http.RedirectHandler(other.URL, http.StatusFound))
	site.Handle("/moved", http.RedirectHandler("/here", http.StatusFound))
	site.HandleFunc("/here", func(http.ResponseWriter, *http.Request) {})
	server := httptest.NewServer(site)
	defer server.Close()
	for path, want := range map[string]string{"/away": "on another site", "/moved": "<nil>"} {
		u, _ := download.ParseBase(server.URL + path)
		if _, err := (download.Client{}).Get(t.Context(), u, "*/*"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
}

func TestMayFollow(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"http://a.test/x", "https://A.test:443/y"}:        true,
		{"https://a.owl.test", "https://b.owl.test"}:       true,
		{"https://a.test", "http://a.test"}:                false,
		{"https://a.test", "https://b.test"}:               false,
		{"https://a.test", "https://a.test:8443"}:          false,
		{"https://a.owl.test", "https://fowl.test"}:        false,
		{"https://mirror.test", "https://files.owl.test/"}: false,
	} {
		from, _ := download.ParseBase(pair[0])
		to, _ := download.ParseBase(pair[1])
		if got := (download.Client{Domain: "owl.test"}).MayFollow(from, to); got != want {
			t.Errorf("%v: got %t", pair, got)
		}
	}
}
