(* Expectations over independent samples of every size, from any finite distribution. *)
Require Import Reals List Lia Lra Sums Shipped Likelihood.
Open Scope R_scope.

Section Samples.
Context {A : Type} (outcomes : list A) (p : A -> R).
Hypothesis one : sum p outcomes = 1.

Definition average (f : A -> R) := sum (fun a => p a * f a) outcomes.

(* The expectation of a statistic of n independent draws. *)
Fixpoint expect (n : nat) (T : list A -> R) : R :=
  match n with O => T nil | S m => average (fun a => expect m (fun rest => T (a :: rest))) end.

Lemma average_affine h f g a b c : (forall x, h x = a * f x + b * g x + c) -> average h = a * average f + b * average g + c.
Proof.
  intros E. unfold average.
  rewrite (sum_ext _ (fun x => a * (p x * f x) + b * (p x * g x) + c * p x)) by (intros; rewrite E; ring).
  rewrite !sum_plus, !sum_scale, one. ring.
Qed.

Lemma expect_affine n : forall T U V a b c, (forall s, length s = n -> T s = a * U s + b * V s + c) ->
  expect n T = a * expect n U + b * expect n V + c.
Proof. induction n; intros; simpl; [auto | apply average_affine; intros; apply IHn; intros; apply H; simpl; lia]. Qed.

Lemma expect_sum f n : expect n (sum f) = INR n * average f.
Proof.
  induction n; [simpl; lra |]. cbn [expect]. rewrite S_INR, (average_affine _ f f 1 0 (INR n * average f)); [ring |].
  intros x. rewrite (expect_affine n _ (sum f) (sum f) 1 0 (f x)), IHn; [| intros; simpl]; ring.
Qed.

(* For terms of mean 0 the cross terms vanish, so variances add. *)
Lemma expect_square f n : average f = 0 -> expect n (fun s => sum f s ^ 2) = INR n * average (fun a => f a ^ 2).
Proof.
  intros Z. induction n; [simpl; lra |]. cbn [expect]. set (v := average (fun a => f a ^ 2)) in *.
  rewrite S_INR, (average_affine _ (fun a => f a ^ 2) f 1 0 (INR n * v)); [fold v; ring |]. intros x.
  rewrite (expect_affine n _ (fun s => sum f s ^ 2) (sum f) 1 (2 * f x) (f x ^ 2)), IHn, expect_sum, Z;
    [| intros; simpl]; ring.
Qed.

Theorem variance_is_biased : forall (value : A -> R) n, (0 < n)%nat ->
  let mu := average value in
  expect n (fun s => variance (map value s)) = (INR n - 1) / INR n * average (fun a => (value a - mu) ^ 2).
Proof.
  intros value n Hn mu. pose proof (lt_0_INR _ Hn). set (d a := value a - mu).
  assert (Z : average d = 0) by (rewrite (average_affine d value value 1 0 (- mu)); unfold d, mu; intros; ring).
  rewrite (expect_affine n _ (sum (fun a => d a ^ 2)) (fun s => sum d s ^ 2) (/ INR n) (- / INR n ^ 2) 0).
  - rewrite expect_sum, (expect_square _ _ Z). unfold d. field. lra.
  - intros s L. assert (N : map value s <> nil) by (destruct s; [simpl in L; lia | discriminate]).
    pose proof (squares_about _ mu N) as Q. pose proof (total_is_n_means _ N) as M.
    rewrite sum_map, map_length, L in Q, M.
    rewrite (sum_linear d (fun a => value a) (fun _ => 1) 1 (- mu)), sum_const, M, L by (intros; unfold d; ring).
    unfold d. rewrite Q. field. lra.
Qed.

(* A test row is an outcome, with a true label and the answer of a classifier that was fixed beforehand. *)
Theorem held_out_is_unbiased : forall Y same (truth answer : A -> Y) n, (0 < n)%nat ->
  expect n (fun s => share_correct same (map truth s) (map answer s))
  = average (fun a => if same (answer a) (truth a) then 1 else 0).
Proof.
  intros Y same truth answer n Hn. apply lt_0_INR in Hn. set (hit a := if same (answer a) (truth a) then 1 else 0).
  rewrite (expect_affine n _ (sum hit) (sum hit) (/ INR n) 0 0).
  - rewrite expect_sum. field. lra.
  - intros s L. unfold share_correct. rewrite combine_maps, sum_map, map_length, L. fold hit. field. lra.
Qed.

(* The better of two scores is, on average, at least as high as the better of their averages. *)
Theorem the_best_score_is_optimistic : (forall a, 0 <= p a) -> forall n T U,
  Rmax (expect n T) (expect n U) <= expect n (fun s => Rmax (T s) (U s)).
Proof.
  intros Hp. assert (M : forall n T U, (forall s, T s <= U s) -> expect n T <= expect n U).
  { induction n; intros; simpl; [auto | apply sum_le; intros; apply Rmult_le_compat_l; auto]. }
  intros. apply Rmax_lub; apply M; intros; [apply Rmax_l | apply Rmax_r].
Qed.

Lemma expect_average n : forall T, expect n (fun s => average (T s)) = average (fun a => expect n (fun s => T s a)).
Proof.
  induction n; intros T; simpl; [reflexivity |]. unfold average at 1 3 4.
  erewrite sum_ext by (intros; rewrite IHn; unfold average; rewrite <- sum_scale; reflexivity).
  rewrite sum_swap. apply sum_ext. intros. rewrite <- sum_scale. apply sum_ext. intros. ring.
Qed.

(* `score train row` is the score on one row of the rule learned from `train`. This adds it up, leaving out each row. *)
Fixpoint leave_one_out (score : list A -> A -> R) (s : list A) : R :=
  match s with nil => 0 | a :: rest => score rest a + leave_one_out (fun train => score (a :: train)) rest end.

Theorem leave_one_out_is_unbiased : forall n score,
  expect (S n) (leave_one_out score) = INR (S n) * expect n (fun train => average (score train)).
Proof.
  induction n; intros score.
  - simpl. rewrite (average_affine _ (score nil) (score nil) 1 0 0); intros; ring.
  - rewrite S_INR. change (expect (S (S n)) ?T) with (average (fun a => expect (S n) (fun rest => T (a :: rest)))).
    rewrite (average_affine _ (fun a => expect (S n) (fun rest => score rest a))
               (fun a => expect n (fun train => average (score (a :: train)))) 1 (INR (S n)) 0).
    + rewrite <- expect_average. cbn [expect]. ring.
    + intros a. rewrite <- (IHn (fun train => score (a :: train))), <- (Rmult_1_l (expect _ (leave_one_out _))).
      apply expect_affine. intros. simpl. ring.
Qed.

(* A p-value is the chance of a result at least as extreme. It is at most u with probability at most u. *)
Theorem a_p_value_keeps_its_level : (forall a, 0 <= p a) -> forall (extremity : A -> R) u, 0 <= u ->
  let p_value a := average (fun b => if Rle_dec (extremity a) (extremity b) then 1 else 0) in
  average (fun a => if Rle_dec (p_value a) u then 1 else 0) <= u.
Proof.
  intros Hp t u Hu p_value.
  assert (Mildest : forall l, (forall a, In a l -> ~ p_value a <= u) \/
                              exists m, p_value m <= u /\ forall a, In a l -> p_value a <= u -> t m <= t a).
  { induction l as [| b l [None | [m [Hm Least]]]]; simpl; [tauto | |]; destruct (Rle_dec (p_value b) u).
    - right. exists b. split; [assumption | intros a [-> | I] ?; [lra | now destruct (None a I)]].
    - left. intros a [-> | I]; auto.
    - right. destruct (Rle_dec (t m) (t b)); [exists m | exists b]; split; auto;
        (intros a [-> | I] H; [| specialize (Least a I H)]; lra).
    - right. exists m. split; [assumption | intros a [-> | I] ?; [tauto | auto]]. }
  destruct (Mildest outcomes) as [None | [m [Hm Least]]].
  - apply Rle_trans with (sum (fun _ => 0) outcomes); [apply sum_le | rewrite sum_const; lra].
    intros a I. destruct (Rle_dec (p_value a) u); [now destruct (None a I) | lra].
  - apply Rle_trans with (p_value m); [apply sum_le | assumption]. intros a I. apply Rmult_le_compat_l; [apply Hp |].
    specialize (Least a I). destruct (Rle_dec (p_value a) u), (Rle_dec (t m) (t a)); lra.
Qed.
End Samples.
