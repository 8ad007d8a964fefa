#include "tests/app/cli/RunProgram.h"

#include "engine/core/Json.h"
#include "io/files/editor/System.h"
#include "tests/support/Support.h"
#include "widgets/Translate.h"

#include <QProcess>

namespace diorama::test {
namespace {

// Earlier versions must not reach the home folder of whoever runs the tests.
const TemporaryFolder dataFolder;
const bool hasOwnDataFolder = qputenv("XDG_DATA_HOME", toUtf8(dataFolder.path()).c_str());

} // namespace

Value Finished::json() const {
    INFO(output << errors);
    return must(parseJson(output));
}

Finished runProgram(const Path& program, const std::vector<Path>& arguments) {
    QStringList words;
    for (const Path& argument : arguments) {
        words.append(toQString(argument));
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(toQString(programFile().parent_path() / program), words);
    REQUIRE(process.waitForFinished(600'000));
    Finished finished{process.exitCode(), process.readAllStandardOutput().toStdString(),
                      process.readAllStandardError().toStdString()};
    INFO(finished.errors);
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
    return finished;
}

Finished mustRun(const std::vector<Path>& arguments) {
    Finished finished = runDiorama(arguments);
    INFO(finished.errors);
    REQUIRE(finished.status == 0);
    return finished;
}

} // namespace diorama::test
