package example;

public final class Text {
  private Text() {}

  /** Counts the runs of characters between spaces. */
  public static int countWords(String text) {
    int count = 0;
    boolean inWord = false;
    for (int index = 0; index < text.length(); index++) {
      boolean letter = text.charAt(index) != ' ';
      if (letter && !inWord) count++;
      inWord = letter;
    }
    return count;
  }

  /** Folds the characters of a text into one number. */
  public static int checksum(String text) {
    int sum = 0;
    for (int index = 0; index < text.length(); index++) {
      sum = sum * 31 + text.charAt(index);
    }
    return sum;
  }
}
