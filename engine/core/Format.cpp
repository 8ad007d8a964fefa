// Compiles fmt's own code once, for every target: header-only, it costs each file that formats three seconds.
// Nothing is formatted by locale, and without locales the player is 100 KB smaller.
// What the player runs calls fmt::to_string and never fmt::format, whose parser would add 35 KB more.
#define FMT_STATIC_THOUSANDS_SEPARATOR ','
#include <fmt/format-inl.h>

namespace fmt::detail {

template auto dragonbox::to_decimal(float) noexcept -> dragonbox::decimal_fp<float>;
template auto dragonbox::to_decimal(double) noexcept -> dragonbox::decimal_fp<double>;
template auto thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
template auto decimal_point_impl(locale_ref) -> char;
template void vformat_to(buffer<char>&, string_view, basic_format_args<format_context>, locale_ref);

} // namespace fmt::detail
