// Package download fetches files politely: it names itself, paces its requests and backs off when told to.
package download

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/manaproof/manaproof/internal/text"
)

// UserAgent names the program to servers, as Scryfall requires.
const UserAgent = "manaproof/1 (+https://github.com/manaproof/manaproof)"

// LongestWait is the most that a server may ask for before a request is given up.
const LongestWait = 5 * time.Minute

const (
	maxSize  = 32 << 20
	timeout  = 2 * time.Minute
	attempts = 3
	// blockTime is how long Scryfall shuts out a client after a 429.
	blockTime    = 30 * time.Second
	maxRedirects = 10
)

// A Client downloads. The zero value is ready for use.
type Client struct {
	// Notify, if set, is told of each wait that an error causes, and of a server's warnings.
	Notify func(message string)
	// Sleep, if set, stands in for the passing of time.
	Sleep func(context.Context, time.Duration) error
	// Domain, if set, is one whose hosts count as a single site.
	Domain string
}

// A StatusError is an answer other than 200 OK.
type StatusError struct {
	URL        string
	Code       int
	Body       []byte
	retryAfter time.Duration
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("%s answered %d %s", e.URL, e.Code, http.StatusText(e.Code))
}

// ParseBase checks a base URL that a user gave.
func ParseBase(base string) (*url.URL, error) {
	u, err := url.Parse(base)
	if err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http" {
		return nil, fmt.Errorf("%q is not an http or https URL", base)
	}
	return u, nil
}

// Get returns the body at u, of at most 32 MiB. A server error is tried twice more. After a 429 it waits out
// the block and tries once more, since insisting can get an address banned.
func (c Client) Get(ctx context.Context, u *url.URL, accept string) ([]byte, error) {
	limited := false
	for attempt := 1; ; attempt++ {
		body, err := c.get(ctx, u, accept)
		status, ok := errors.AsType[*StatusError](err)
		if !ok || attempt == attempts {
			return body, err
		}
		wait := status.retryAfter
		switch {
		case wait > LongestWait:
			return nil, fmt.Errorf("%w; try again in %s", err, wait)
		case status.Code == http.StatusTooManyRequests && !limited:
			wait, limited = max(wait, blockTime), true
		case status.Code >= http.StatusInternalServerError:
			wait = max(wait, time.Duration(attempt)*time.Second)
		default:
			return nil, err
		}
		c.Warn(fmt.Sprintf("%v; trying again in %s", err, wait))
		if err := c.Pause(ctx, wait); err != nil {
			return nil, err
		}
	}
}

// Warn passes a message to Notify.
func (c Client) Warn(message string) {
	if c.Notify != nil {
		c.Notify(message)
	}
}

// Pause waits for d, or until ctx ends.
func (c Client) Pause(ctx context.Context, d time.Duration) error {
	if c.Sleep != nil {
		return c.Sleep(ctx, d)
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c Client) get(ctx context.Context, u *url.URL, accept string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", UserAgent)
	request.Header.Set("Accept", accept)
	client := http.Client{Timeout: timeout, CheckRedirect: c.checkRedirect}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close() //nolint:errcheck // only read
	body, err := text.ReadBytes(u.Redacted(), response.Body, maxSize)
	if response.StatusCode != http.StatusOK {
		return nil, &StatusError{u.Redacted(), response.StatusCode, body, RetryAfter(response.Header)}
	}
	return body, err
}

func (c Client) checkRedirect(next *http.Request, via []*http.Request) error {
	if len(via) >= maxRedirects {
		return errors.New("too many redirects")
	}
	if from := via[len(via)-1].URL; !c.MayFollow(from, next.URL) {
		return fmt.Errorf("%s redirects here, which is on another site or not encrypted", from.Redacted())
	}
	return nil
}

// MayFollow reports whether a link or a redirect stays on its site, and keeps any encryption.
func (c Client) MayFollow(from, to *url.URL) bool {
	inDomain := func(u *url.URL) bool {
		return c.Domain != "" && strings.HasSuffix("."+strings.ToLower(u.Hostname()), "."+c.Domain)
	}
	return (to.Scheme == "https" || to.Scheme == from.Scheme) && unusualPort(from) == unusualPort(to) &&
		(strings.EqualFold(from.Hostname(), to.Hostname()) || inDomain(from) && inDomain(to))
}

// unusualPort is "" for the port that the scheme implies.
func unusualPort(u *url.URL) string {
	if port := u.Port(); u.Scheme+port != "http80" && u.Scheme+port != "https443" {
		return port
	}
	return ""
}

// RetryAfter is how long a response asks its client to wait, or 0.
func RetryAfter(header http.Header) time.Duration {
	var seconds float64
	if ms, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil {
		seconds = ms / 1000
	} else if number, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil {
		seconds = number
	} else if when, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		seconds = time.Until(when).Round(time.Second).Seconds()
	}
	if seconds > 0 { // which NaN is not
		const farOff = 1e9 // keeps the Duration from overflowing
		return time.Duration(min(seconds, farOff) * float64(time.Second))
	}
	return 0
}
