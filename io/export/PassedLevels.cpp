#include "io/export/PassedLevels.h"

#include "engine/core/Hash.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/ProjectCheck.h"

#include <sstream>

namespace diorama {
namespace {

/// Something that a check asked of a project is one of these letters, and a path.
enum Question : char { Contents = 'c', Presence = 'p', Listing = 'l', Colours = 's' };
using Questions = std::set<std::string>;

/// Passes requests on, and notes them all, met or not. For one thread.
class QuestionLog final : public Assets {
public:
    explicit QuestionLog(Assets& assets) : assets_(assets) {}

    Asset<Image> image(std::string_view path) override { return assets_.image(noted(Contents, path)); }
    Asset<Mesh> mesh(std::string_view path) override { return assets_.mesh(noted(Contents, path)); }
    Asset<Sound> sound(std::string_view path) override { return assets_.sound(noted(Contents, path)); }
    Asset<Value> data(std::string_view path) override { return assets_.data(noted(Contents, path)); }
    Asset<std::string> bytes(std::string_view path) override { return assets_.bytes(noted(Contents, path)); }
    std::shared_ptr<const Shading> shading() override {
        noted(Colours, "");
        return assets_.shading();
    }
    bool exists(std::string_view path) override { return assets_.exists(noted(Presence, path)); }
    std::vector<std::string> list(std::string_view folder) override { return assets_.list(noted(Listing, folder)); }
    std::uint64_t revision() const override { return assets_.revision(); }

    Questions questions;

private:
    std::string_view noted(Question question, std::string_view path) {
        questions.insert(static_cast<char>(question) + std::string(path));
        return path;
    }

    Assets& assets_;
};

/// A project's files as they were first seen, so that what is noted of them is what the checks were given. For one
/// thread.
class SeenFiles final : public FileSource {
public:
    explicit SeenFiles(std::shared_ptr<const FileSource> files) : files_(std::move(files)) {}

    Result<std::string> read(std::string_view path) const override {
        Result<std::string> bytes = files_->read(path);
        const std::uint64_t hash = bytes ? hashBytes(*bytes) : 0;
        hasChanged_ = hashes_.try_emplace(std::string(path), hash).first->second != hash || hasChanged_;
        return bytes;
    }
    bool exists(std::string_view path) const override {
        return firstAnswer(present_, path, [&] { return files_->exists(path); });
    }
    std::vector<std::string> list(std::string_view folder) const override {
        return firstAnswer(lists_, folder, [&] { return files_->list(folder); });
    }
    bool isEditable() const override { return files_->isEditable(); }

    /// Of the answers to all these. It is unlike any other once a file has changed under the checks.
    std::uint64_t digestOf(const Questions& questions) const {
        Hasher hasher;
        for (const std::string& question : questions) {
            const std::string_view path = std::string_view(question).substr(1);
            hasher.add(question);
            if (question.front() == Presence) {
                hasher.add(exists(path));
            } else if (question.front() == Listing) {
                std::ranges::for_each(list(path), [&](const std::string& each) { hasher.add(each); });
            } else if (question.front() == Colours) {
                hasher.add(hashOf(Project::fileName), hashOf(Project::read(*this).value_or(Project()).palette()));
            } else {
                hasher.add(hashOf(path));
            }
        }
        return hasChanged_ ? newEntityId() : hasher.value();
    }

private:
    template <class Answer>
    using Answers = std::map<std::string, Answer, std::less<>>;

    template <class Answer, class Ask>
    static Answer firstAnswer(Answers<Answer>& answers, std::string_view path, Ask ask) {
        const auto known = answers.find(path);
        return (known != answers.end() ? known : answers.emplace(path, ask()).first)->second;
    }

    std::uint64_t hashOf(std::string_view path) const {
        if (!hashes_.contains(path)) {
            read(path);
        }
        return hashes_.find(path)->second;
    }

    std::shared_ptr<const FileSource> files_;
    mutable Answers<std::uint64_t> hashes_;
    mutable Answers<bool> present_;
    mutable Answers<std::vector<std::string>> lists_;
    mutable bool hasChanged_ = false;
};

/// The digest, and then each question on a line.
std::string recordOf(const Questions& questions, const SeenFiles& files) {
    std::string record = toHex(files.digestOf(questions)) + '\n';
    for (const std::string& question : questions) {
        record += question + '\n';
    }
    return record;
}

bool stillHolds(const std::string& record, const SeenFiles& files) {
    Questions questions;
    std::istringstream lines(record.substr(record.find('\n')));
    for (std::string line; std::getline(lines, line);) {
        if (!line.empty()) {
            questions.insert(line);
        }
    }
    return recordOf(questions, files) == record;
}

} // namespace

std::vector<Finding> checkProjectAgain(const Path& folder, ExportCache& cache, Progress& progress) {
    const auto files = std::make_shared<SeenFiles>(assetFilesFor(folder / Project::fileName));
    AssetStore assets(files);
    return checkProject(folder, assets, progress, [&](const std::string& path) {
        const std::uint64_t key = Hasher().add("passed", path).value();
        if (const std::optional<std::string> record = cache.find(key); record && stillHolds(*record, *files)) {
            return std::vector<Finding>();
        }
        QuestionLog log(assets);
        std::vector<Finding> findings = checkListedLevel(path, log, progress);
        if (findings.empty() && !progress.cancelled()) {
            cache.keep(key, recordOf(log.questions, *files));
        }
        return findings;
    });
}

} // namespace diorama
