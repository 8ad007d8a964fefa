#pragma once

#include "io/project/AssetStore.h"
#include "tests/support/Catch.h"

#include <optional>

namespace diorama::test {

/// The result's value; the test fails with the error's text if there is none.
template <class T>
T must(Result<T> result) {
    if (!result) {
        FAIL(result.error().text());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// The error's text; the test fails if there is none.
template <class T>
std::string errorOf(const Result<T>& result) {
    REQUIRE_FALSE(result.has_value());
    return result.error().text();
}

/// The top of the checkout.
Path sourceFolder();
/// The folder of real files that DIORAMA_CORPUS names. If that is unset, says that the test was skipped.
std::optional<Path> corpusFolder();
/// Shared by all tests.
AssetStore& stockAssets();
/// A project with no levels and all of the stock assets.
void createStockedProject(const Path& folder);

/// Makes a GL context current for the rest of the program. Tests that draw then check `takeGlError()`.
void useGl();

/// A new folder, removed with all in it at the end of the scope.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / toPath(name); }

private:
    Path path_;
};

} // namespace diorama::test
