package model

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/manaproof/manaproof/internal/diag"
)

// Config says where a model is. An empty field is filled from the environment, and then by the service's default.
type Config struct {
	URL, Model string
	Timeout    time.Duration // of one attempt
	// Getenv reads the environment, which is the only place that a key comes from.
	Getenv func(string) string
}

func (c *Config) variable(name string) string { return strings.TrimSpace(c.Getenv(name)) }

// The retries of both services' own SDKs.
const (
	retries       = 2
	firstDelay    = 500 * time.Millisecond
	jitter        = 0.25
	longestAsked  = time.Minute // a longer Retry-After is not followed
	largestAnswer = 4 << 20     // bytes
)

// A service is a JSON API with a bearer key.
type service struct {
	base, key string
	retried   []int // statuses, beside those from 500 up
	client    *http.Client
}

func newService(base, key string, timeout time.Duration, retried ...int) (*service, error) {
	u, err := url.Parse(base)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" {
		return nil, errors.New("a model's URL is http:// or https://, a host and a path, with no password or query")
	}
	// A redirect could take the key and the seat's view elsewhere.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &service{strings.TrimRight(base, "/"), key, retried, &http.Client{Timeout: timeout, CheckRedirect: stay}}, nil
}

// call posts a request, or gets the path if there is none.
func call[Reply, Request any](ctx context.Context, s *service, path string, request *Request) (reply Reply, err error) {
	method, body := http.MethodGet, []byte(nil)
	if request != nil {
		method = http.MethodPost
		if body, err = json.Marshal(request); err != nil {
			return reply, err
		}
	}
	answer, err := s.exchange(ctx, method, path, body)
	if err == nil && json.Unmarshal(answer, &reply) != nil {
		err = fmt.Errorf("the answer is not the JSON that this API gives: %s", s.excerpt(string(answer)))
	}
	if err != nil {
		return reply, fmt.Errorf("%s %s: %w", method, s.base+path, err)
	}
	return reply, nil
}

// excerpt is text from outside, made fit for a message. Servers do echo a key that they refuse.
func (s *service) excerpt(text string) string {
	if s.key != "" {
		text = strings.ReplaceAll(text, s.key, "[key]")
	}
	return fmt.Sprintf("%.300s", diag.Printable(strings.Join(strings.Fields(text), " ")))
}

func (s *service) exchange(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	for attempt := 0; ; attempt++ {
		status, header, answer, err := s.attempt(ctx, method, path, body)
		switch {
		case err != nil:
			err = errors.New(s.excerpt(err.Error()))
		case status/100 == 2:
			return answer, nil
		default:
			if err = fmt.Errorf("status %d: %s", status, s.excerpt(string(answer))); status < 500 && !slices.Contains(s.retried, status) {
				return nil, err
			}
		}
		if attempt == retries {
			return nil, fmt.Errorf("%w (tried %d times)", err, retries+1)
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(delay(attempt, header)):
		}
	}
}

func (s *service) attempt(ctx context.Context, method, path string, body []byte) (int, http.Header, []byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.base+path, bytes.NewReader(body))
	if err != nil {
		return 0, nil, nil, err
	}
	if request.Header.Set("Accept", "application/json"); body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if s.key != "" {
		request.Header.Set("Authorization", "Bearer "+s.key)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return 0, nil, nil, cmp.Or(errors.Unwrap(err), err) // without the URL, which call adds
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(io.LimitReader(response.Body, largestAnswer))
	return response.StatusCode, response.Header, answer, err
}

// delay is what the server asks for, or else a backoff that doubles.
func delay(attempt int, header http.Header) time.Duration {
	asked := -1.0 // seconds
	if ms, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil {
		asked = ms / 1000
	} else if seconds, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil {
		asked = seconds
	} else if when, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		asked = time.Until(when).Seconds()
	}
	if asked >= 0 && asked <= longestAsked.Seconds() {
		return time.Duration(asked * float64(time.Second))
	}
	return time.Duration(float64(firstDelay<<attempt) * (1 - jitter*rand.Float64()))
}
