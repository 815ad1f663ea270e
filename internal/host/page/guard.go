package page

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/joyspell/joyspell/internal/words"
)

// guard keeps other sites from doing anything but link to the page.
func guard(o Options, next http.Handler) http.Handler {
	toAPI := next
	if o.Guard != nil {
		toAPI = o.Guard(next)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		setSafeHeaders(w.Header())
		isAPI := strings.HasPrefix(r.URL.Path, apiPrefix)
		fromScript := r.Header.Get("Origin") != "" // following a link sends none
		switch {
		case !ownHost(r, o.Host):
			Refuse(w, r, http.StatusForbidden, words.ForeignHost)
		case (isAPI || fromScript) && crossOrigin(r):
			Refuse(w, r, http.StatusForbidden, words.ForeignOrigin)
		case isAPI:
			toAPI.ServeHTTP(w, r)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func setSafeHeaders(h http.Header) {
	h.Set("Content-Security-Policy",
		"default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
}

// ownHost defeats DNS rebinding, in which a foreign site's name comes to point here.
func ownHost(r *http.Request, named string) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	if host == "" {
		return false
	}
	ip, err := netip.ParseAddr(host)
	if err != nil {
		return strings.EqualFold(host, "localhost") || strings.EqualFold(host, named)
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ip.IsLoopback() || ip.Unmap() == local.AddrPort().Addr().Unmap()
}

// crossOrigin judges every request as a POST, since the standard check lets any GET through.
func crossOrigin(r *http.Request) bool {
	asPost := *r
	asPost.Method = http.MethodPost
	var protection http.CrossOriginProtection
	return protection.Check(&asPost) != nil
}
